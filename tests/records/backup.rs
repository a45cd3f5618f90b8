use hangman::lists::entry::ListEntry;
use hangman::records::backup::merge::Merged;
use hangman::records::backup::{Backup, BackupError};
use hangman::records::history::History;
use hangman::records::lists;
use hangman::records::players;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::storage::{Prefix, Storage};

use super::{
    FROZEN_BACKUP, LOST, Memory, WON, chance, export, finish, frozen_storage, import, record,
};

fn restored(json: &str) -> Memory {
    let storage = Memory::new();
    import(json, &storage);
    storage
}

fn refusal(json: &str) -> Option<BackupError> {
    Backup::read(json).err()
}

fn device_of(name: &str, seed: u64) -> Memory {
    let storage = Memory::new();
    let id = players::create(&storage, name, &mut chance::seeded(seed));
    players::switch_to(&storage, &id);
    finish(&storage, &record(&format!("round{seed}"), &id, WON));
    storage
}

#[test]
fn any_round_survives_a_backup() {
    let (storage, mut random) = (Memory::new(), chance::seeded(1));
    for index in 0..500 {
        let clue = chance::awkward_text(&mut random, 20) + r#"},{"id":"#;
        let round = chance::round(&mut random, 1000);
        finish(&storage, &Record { clue, round, ..record(&index.to_string(), "ada", "") });
    }
    assert_eq!(History::load(&storage).rounds.len(), 500);
    assert_eq!(restored(&export(&storage)).entries(), storage.entries());
}

#[test]
fn importing_again_adds_nothing() {
    let storage = device_of("Bob", 1);
    import(FROZEN_BACKUP, &storage);
    let once = storage.entries();
    assert_eq!(import(FROZEN_BACKUP, &storage), Merged { rounds_in_file: 15, ..Merged::default() });
    import(&export(&storage), &storage);
    assert_eq!(storage.entries(), once);
}

#[test]
fn merging_both_ways_leaves_both_devices_with_everything() {
    let (laptop, phone) = (frozen_storage(), device_of("Cy", 1));
    import(&export(&laptop), &phone);
    import(&export(&phone), &laptop);
    assert_eq!(History::load(&laptop).rounds.len(), 16);
    assert_eq!(History::load(&laptop), History::load(&phone));
    assert_eq!(lists::all(&laptop), lists::all(&phone));
    assert_eq!(Roster::load(&laptop), Roster::load(&phone));
    assert_eq!(Roster::load(&phone).names().len(), 4);
}

#[test]
fn an_import_does_not_change_who_is_playing_or_a_round_that_is_here() {
    let storage = device_of("Bob", 1);
    finish(&storage, &record("round00001", "ada001", LOST));
    let before = storage.entries();
    assert_eq!(import(FROZEN_BACKUP, &storage).rounds_added, 15);
    assert!(before.into_iter().all(|(key, value)| storage.get(&key) == Some(value)));
}

#[test]
fn an_import_renames_nobody_but_offers_the_later_name_in_either_direction() {
    let (renamed, stale) = (frozen_storage(), frozen_storage());
    Roster::load(&renamed).rename(&renamed, "Ada", "Grace", 1_800_000_000_000);
    for (json, storage) in [(export(&stale), &renamed), (export(&renamed), &stale)] {
        let [pair] = &import(&json, storage).possible_matches[..] else { panic!("one question") };
        assert_eq!(pair.names(storage), ("Ada".into(), "Grace".into()));
    }
    assert_eq!([&renamed, &stale].map(|it| players::current_name(it)), ["Grace", "Ada"]);
}

#[test]
fn a_list_edited_on_one_device_is_kept_in_both_forms() {
    let (edited, stale) = (frozen_storage(), frozen_storage());
    lists::save(&edited, &lists::all(&edited).remove(0).with([ListEntry::new("Hund", "")]))
        .unwrap();
    for _ in 0..3 {
        import(&export(&edited), &stale);
        import(&export(&stale), &edited);
    }
    assert_eq!([&edited, &stale].map(|it| lists::all(it).len()), [2, 2]);
}

#[test]
fn an_import_that_runs_out_of_room_says_how_far_it_got_and_can_be_repeated() {
    let whole = restored(FROZEN_BACKUP);
    for quota in (0..whole.used()).step_by(23) {
        let storage = Memory::new();
        storage.quota.set(quota);
        let first = import(FROZEN_BACKUP, &storage);
        let rounds = History::load(&storage).rounds;
        assert_eq!((first.ran_out_of_room, first.rounds_added), (true, rounds.len()));
        assert!(rounds.iter().all(|it| storage.get(&Prefix::Player.key(&it.player)).is_some()));

        storage.quota.set(whole.used());
        assert_eq!(import(FROZEN_BACKUP, &storage).rounds_added, 15 - rounds.len());
        assert_eq!(storage.entries(), whole.entries());
    }
}

#[test]
fn a_backup_cut_short_anywhere_is_called_truncated() {
    let russian = Memory::new();
    finish(&russian, &Record { clue: "вся семья спит".repeat(9), ..record("id", "ada", WON) });
    for json in [FROZEN_BACKUP.to_owned(), export(&russian)] {
        for (length, _) in json.trim_end().char_indices() {
            assert_eq!(refusal(&json[..length]), Some(BackupError::Truncated), "{length}");
        }
    }
}

#[test]
fn foreign_newer_and_damaged_files_are_refused_with_the_reason() {
    for foreign in ["{}", "[1]", "date,word", r#"{"format":"other","version":1}"#, "PK\x03\x04"] {
        assert_eq!(refusal(foreign), Some(BackupError::Foreign), "{foreign}");
    }
    let newer = r#"{"format":"hangman-backup","version":4,"rounds":"changed"}"#;
    assert_eq!(refusal(newer), Some(BackupError::Newer));
    let damaged = FROZEN_BACKUP.replace("1772366520000", "null");
    assert_eq!(refusal(&damaged), Some(BackupError::Damaged { line: 7 }));
}

#[test]
fn an_entry_that_makes_no_sense_is_counted_and_left_out() {
    let long_id = format!(r#""id":"{}""#, "z".repeat(40));
    for (sound, senseless) in [
        ("?TZIGER", "TIG"),
        ("?TZIGER", "TTIGER"),
        ("1772366460000", "18446744073709551615"),
        ("round00001", "../x"),
        ("woerter1", ""),
        (r#""id":"zoe001""#, r#""id":"a|b""#),
        // A daily round's id is the player's and a date, which would be too long to read back.
        (r#""id":"zoe001""#, &long_id),
    ] {
        let storage = Memory::new();
        assert_eq!(
            import(&FROZEN_BACKUP.replace(sound, senseless), &storage).damaged,
            1,
            "{senseless}"
        );
        assert_eq!(storage.keys().len(), restored(FROZEN_BACKUP).keys().len() - 1);
    }
}

#[test]
fn a_backup_cannot_write_another_sites_keys() {
    let json = FROZEN_BACKUP.replace("hangman.v1.round.damaged000", "blog.draft");
    assert_eq!(restored(&json).get("blog.draft"), None);
}

#[test]
fn a_name_from_a_backup_has_the_limits_of_a_typed_one() {
    let json = FROZEN_BACKUP.replace("Zoë", &format!(" Zo\\u202eë\\n{}", "x".repeat(99)));
    assert_eq!(players::name_of(&restored(&json), "zoe001"), format!("Zoë {:x<20}", ""));
}

#[test]
fn a_backup_that_an_editor_has_saved_again_reads_the_same() {
    let value: serde_json::Value = serde_json::from_str(FROZEN_BACKUP).unwrap();
    let indented = format!("{value:#}").replace('\n', "\r\n");
    let decomposed = FROZEN_BACKUP.replace('ë', "e\u{308}").replace('Ñ', "N\u{303}");
    for json in [indented, decomposed] {
        assert_eq!(restored(&json).entries(), restored(FROZEN_BACKUP).entries());
    }
}
