//! The solver behind the coach and the evil opponent.
