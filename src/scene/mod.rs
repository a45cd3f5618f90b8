//! The pictures that count the misses, as plain shapes.
