//! Where secrets come from: lists, packs and the daily schedule.
