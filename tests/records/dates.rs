use hangman::records::storage::dates;
use time::macros::date;

#[test]
fn every_date_is_read_back_as_it_is_written() {
    let four_centuries = std::iter::successors(Some(date!(1900 - 01 - 01)), |it| it.next_day());
    for date in four_centuries.take(146_097).chain([date!(0001 - 01 - 01), date!(9999 - 12 - 31)]) {
        assert_eq!(dates::parse(&date.to_string()), Some(date));
    }
}

#[test]
fn anything_but_a_real_date_in_full_is_refused() {
    let texts = "|2026|2026-1-1|2026-13-01|2026-04-31|2026-00-10|2026-01-00|0000-01-01|+026-01-01|\
                 2026-+1-01|-2026-01-01|2026-01-01-|2026-01-01 |12026-01-01|2026-é-01|01/02/2026|\
                 2026-02-29|2100-02-29";
    for text in texts.split('|') {
        assert_eq!(dates::parse(text), None, "{text}");
    }
}
