//! Handing in, and the teacher's side of it.

use hangman::links::envelope::LinkError;
use hangman::links::result;
use hangman::lists::options::Activity;
use hangman::play::actions::Action;
use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::word_list::{Again, ListMode, WordList};
use hangman::records::lists;
use hangman::records::players::names::NameError;
use hangman::records::results::PupilResult;
use hangman::school::class::{self, Intake, MAX_PASTED_BYTES};
use hangman::school::hand_in::{self, HandInError};
use hangman::school::mark_sheet::MarkSheet;
use hangman::school::spelling::Spelling;
use hangman::words::entry::Entry;

use super::browser::Tab;
use super::spelling::spell;
use super::{add_player, entry, new_device, new_tab, results, save_list};

const PETS: &str = "cat: Purrs\ndog: Barks\nemu: Runs";

/// The link of a pupil who types `attempts` on a device of their own.
fn handed_in(name: &str, attempts: &str) -> String {
    let tab = new_device(7);
    let spelling = Spelling(WordList { id: "link".to_owned(), ..save_list(&tab, PETS) });
    spell(&spelling, &tab, attempts);
    let payload = hand_in::payload(&spelling.result(&*tab).unwrap(), name).unwrap();
    format!("https://example.org/hangman/#/r/{payload}")
}

fn sheets(tab: &Tab) -> Vec<MarkSheet> {
    MarkSheet::all(PupilResult::all(tab.storage()), str::cmp)
}

/// Plays the list to its end, and loses the words in `to_lose`.
fn play_through(tab: &std::rc::Rc<Tab>, list: &WordList, to_lose: &str) {
    let mut screen = tab.open(ListGame(list.clone()));
    while screen.state().record.is_some() {
        let _ = if to_lose.contains(&screen.word()) { screen.lose() } else { screen.win() };
        screen.act(Action::NewGame);
    }
}

#[test]
fn hangman_hands_in_how_each_word_first_went_whatever_was_played_again() {
    let tab = new_tab();
    let game = ListGame(save_list(&tab, PETS));
    let outcomes = || game.result(&*tab).answers.iter().map(|it| it.is_right).collect::<Vec<_>>();
    play_through(&tab, &game.0, "dog");
    let first = game.result(&*tab);
    assert_eq!((first.activity, outcomes()), (Activity::Hangman, vec![true, false, true]));

    game.play_again(&*tab, Again::Missed);
    play_through(&tab, &game.0, "");
    assert_eq!(game.result(&*tab), first);

    game.play_again(&*tab, Again::All);
    play_through(&tab, &game.0, "cat");
    assert_eq!(outcomes(), [false, true, true]);
    assert!(game.result(&*tab).time > first.time);
}

#[test]
fn the_next_pupil_starts_both_activities_afresh_and_plays_for_nobody_else() {
    let tab = new_tab();
    let list = save_list(&tab, "cat");
    add_player(&tab, "Ada");
    for _ in 0..2 {
        assert_eq!(Spelling(list.clone()).question(&*tab).unwrap().turn, 0);
        spell(&Spelling(list.clone()), &tab, "cat");
        tab.open(ListGame(list.clone())).win();
        hand_in::next_pupil(&*tab, &list);
    }
    assert_eq!(Spelling(list.clone()).result(&*tab), None);
    tab.open(ListGame(list)).lose();
    assert_eq!(results(&tab), ["Ada won cat", "Guest won cat", "Guest lost cat"]);
}

#[test]
fn handing_in_needs_a_name_and_gives_the_same_link_each_time() {
    let tab = new_tab();
    let spelling = Spelling(save_list(&tab, "cat"));
    spell(&spelling, &tab, "cat");
    let payload = |name: &str| hand_in::payload(&spelling.result(&*tab).unwrap(), name);
    assert_eq!(payload(" "), Err(HandInError::Name(NameError::Empty)));
    assert_eq!(payload(&"x".repeat(25)), Err(HandInError::Name(NameError::TooLong)));
    assert_eq!(payload(" Zoë "), payload("Zoe\u{308}"));
    assert_eq!(result::decode(&payload("Guest").unwrap()).unwrap().pupil, "Guest");
}

#[test]
fn work_in_either_activity_is_at_stake_until_that_very_work_is_handed_in() {
    let tab = new_tab();
    let list = save_list(&tab, "cat");
    let (spelling, game) = (Spelling(list.clone()), ListGame(list.clone()));
    let at_stake =
        || [Activity::Hangman, Activity::Spelling].map(|it| hand_in::is_at_stake(&*tab, &list, it));
    for name in ["Ann", "Bob"] {
        assert_eq!(at_stake(), [false, false]);
        spell(&spelling, &tab, "cat");
        play_through(&tab, &list, "");
        assert_eq!(at_stake(), [true, true]);
        hand_in::sign(&*tab, &list, &game.result(&*tab), name).unwrap();
        assert_eq!(at_stake(), [false, true]);
        let work = spelling.result(&*tab).unwrap();
        assert_eq!(hand_in::signed_by(&*tab, &list, &work), None);
        hand_in::sign(&*tab, &list, &work, name).unwrap();
        assert_eq!(hand_in::signed_by(&*tab, &list, &work).as_deref(), Some(name));
        hand_in::next_pupil(&*tab, &list);
    }
}

#[test]
fn a_pasted_chat_gives_up_its_links_and_names_the_line_of_a_broken_one() {
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| handed_in(name, "cat dog emu"));
    let wrapped = cy.replace('#', "%23").replace('/', "%2F");
    let chat = format!(
        "[9:01] Ann: done! {ann}.\r\n[9:02] Bob: ({bob}) and Ann's: <{ann}>\n\
         see https://example.org/r/maths\n{}\nhttps://safe.example/?url={wrapped}&x=1",
        &bob[..bob.len() - 9]
    );
    let tab = new_tab();
    let Intake { added, already_here, refused, list, .. } =
        class::take_in(tab.storage(), &chat).unwrap();
    assert_eq!((added, already_here, refused), (3, 1, vec![(4, LinkError::Damaged)]));
    assert_eq!(
        sheets(&tab).iter().map(|it| (it.pupils(), &it.latest().id)).next(),
        Some((3, &list.unwrap()))
    );
    assert_eq!(class::take_in(tab.storage(), "hello"), Some(Intake::default()));
    assert_eq!(class::take_in(tab.storage(), &" ".repeat(MAX_PASTED_BYTES + 1)), None);
}

#[test]
fn the_hardest_words_make_a_list_with_the_teachers_own_clues() {
    let tab = new_tab();
    save_list(&tab, PETS);
    let links = [handed_in("Ann", "cat dgo dog emoo"), handed_in("Bob", "cat dog emew")];
    class::take_in(tab.storage(), &links.join("\n"));
    let save = || class::save_hardest(tab.storage(), &sheets(&tab)[0], "Hard").unwrap();
    let list = WordList::saved(tab.storage(), &save()).unwrap();
    let line = |Entry { secret, clue }: &Entry| format!("{}: {clue}", secret.text());
    assert_eq!(list.entries.iter().map(line).collect::<Vec<_>>(), ["emu: Runs", "dog: Barks"]);
    assert_eq!(list.options.unwrap().activity, Activity::Spelling);
    assert_eq!((save(), lists::all(tab.storage()).len()), (list.id, 2));
}

#[test]
fn a_maker_can_be_told_that_a_list_is_too_long_to_hand_in() {
    let word = |index: usize| [index / 26, index % 26].map(|it| char::from(b'a' + it as u8));
    let entries: Vec<_> = (0..501).map(|index| entry(&String::from_iter(word(index)))).collect();
    for &activity in Activity::ALL {
        let is_possible = |count| hand_in::is_possible(&entries[..count], activity);
        assert_eq!([30, 501].map(is_possible), [true, false]);
    }
}
