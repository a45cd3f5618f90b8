use hangman::calendar::Day;

use super::day;

#[test]
fn known_dates_lie_the_right_number_of_days_from_1970() {
    for (date, days) in [
        ("0001-01-01", -719_162),
        ("1969-12-31", -1),
        ("2000-03-01", 11_017),
        ("2038-01-19", 24_855),
        ("9999-12-31", 2_932_896),
    ] {
        assert_eq!(day(date) - Day::default(), days);
        assert_eq!((Day::default() + days).to_string(), date);
    }
}

#[test]
fn every_date_of_four_centuries_follows_the_one_before() {
    let mut expected = day("1900-01-01");
    for year in 1900..2300 {
        for (month, date) in (1..=12).flat_map(|month| (1..=31).map(move |date| (month, date))) {
            if let Some(day) = Day::new(year, month, date) {
                assert_eq!((day, day.year_month_day()), (expected, (year, month, date)));
                expected = expected + 1;
            }
        }
    }
    assert_eq!(expected - day("1900-01-01"), 146_097);
}

#[test]
fn only_leap_years_have_a_29th_of_february() {
    let has_one = |year| Day::new(year, 2, 29).is_some();
    assert_eq!([2000, 2026, 2028, 2100].map(has_one), [true, false, true, false]);
}

#[test]
fn anything_but_a_real_date_in_full_is_refused() {
    let texts = "|2026|2026-1-1|2026-13-01|2026-04-31|2026-00-10|2026-01-00|0000-01-01|+026-01-01|\
                 2026-+1-01|-2026-01-01|2026-01-01-|2026-01-01 |12026-01-01|2026-é-01|01/02/2026";
    for text in texts.split('|') {
        assert_eq!(Day::parse(text), None, "{text}");
    }
    assert_eq!(Day::new(i32::MAX, i32::MIN, i32::MAX), None);
}

#[test]
fn weeks_start_on_monday() {
    let weekday = |date| day(date).days_since_monday();
    assert_eq!(["2026-01-05", "2026-01-04", "1969-12-24"].map(weekday), [0, 6, 2]);
}

#[test]
fn months_begin_on_the_first() {
    for (date, first, next) in [
        ("2026-01-31", "2026-01-01", "2026-02-01"),
        ("2028-02-29", "2028-02-01", "2028-03-01"),
        ("2026-12-01", "2026-12-01", "2027-01-01"),
    ] {
        assert_eq!(day(date).first_of_month(), day(first));
        assert_eq!(day(date).first_of_next_month(), day(next));
    }
}
