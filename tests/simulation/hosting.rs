//! Setting a game up for others: secrets, teams, challenges and another go at a list.

use hangman::game::{Language, Secret};
use hangman::links::challenge::Challenge;
use hangman::play::actions::Phase;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::teams::{self, TeamsOnList};
use hangman::play::modes::{challenge, two_player};
use hangman::play::secret_form::{FormError, Pairing, SecretForm};
use hangman::play::word_list::{Again, ListMode};
use hangman::records::record::mode::Mode;
use hangman::records::{matches, rounds};
use rand::RngExt;

use crate::audit;
use crate::dealing::Deal;
use crate::model::{Id, Match, Played, Sides, Topic};
use crate::place::Place;
use crate::user::{GUEST, User};

/// What the interface calls an unnamed setter.
const FRIEND: &str = "Friend";

fn names_in(pairing: &Pairing) -> [String; 2] {
    [&pairing.setter, &pairing.guesser].map(|name| name.to_lowercase())
}

impl User<'_, '_> {
    /// Mostly as the form comes filled in, which must not bring back a name that has gone.
    fn any_pairing(&mut self) -> Option<Pairing> {
        let offered = two_player::next_pairing(self.device().storage(), FRIEND);
        for name in [&offered.setter, &offered.guesser] {
            let is_here = self.model.people.names().contains(&name.to_lowercase());
            assert!(is_here || ["", FRIEND].contains(&&**name), "{name:?} is no longer a player");
        }
        if self.random.random_bool(0.6) {
            return Some(offered);
        }
        let (setter, guesser) = (self.any_name().to_owned(), self.any_name().to_owned());
        let language = self.pick([Language::English, Language::Spanish])?;
        let typed = Pairing { setter, guesser, rules: self.any_rules(), language };
        let ([a, b], checked) = (names_in(&typed), typed.checked(GUEST));
        assert_eq!(checked == Err(FormError::SamePlayer), a == b, "{typed:?}");
        checked.ok()
    }

    pub fn set_secret(&mut self) -> Option<()> {
        let pairing = self.any_pairing()?;
        self.start_round_for(&pairing);
        Some(())
    }

    /// The main button after a round, and then the next secret.
    pub fn swap_roles(&mut self) -> Option<()> {
        let played =
            self.tab.board().filter(|it| it.mode == Mode::TwoPlayer && it.is_finished())?;
        let [a, b] = self.model.rivals(self.model.find_match(played.match_id.as_ref()?)?)?;
        let swapped = if self.model.is_by(played, a) { [a, b] } else { [b, a] };
        let choices = (played.round.rules(), played.round.secret().language());
        self.diary.note("swap roles", &played.id);

        let device = self.device();
        two_player::swap_roles(&*device, self.tab.visit.as_ref()?.screen.record());
        let next = two_player::next_pairing(device.storage(), FRIEND);
        assert_eq!(names_in(&next), swapped, "the turn has not passed");
        assert_eq!((next.rules, next.language), choices, "the choices are forgotten");
        self.start_round_for(&next);
        Some(())
    }

    fn start_round_for(&mut self, pairing: &Pairing) {
        let (device, names) = (self.device(), names_in(pairing));
        let mut secret = self.any_entry();
        secret.secret = Secret::new(secret.secret.text(), pairing.language).unwrap();
        self.diary.note("set a secret", format!("{names:?}"));

        let elsewhere: Vec<_> = self.in_other_tabs.iter().map(|(_, id)| id.clone()).collect();
        let warned = two_player::would_forfeit(&*device, &elsewhere);
        two_player::start(&*device, &secret, pairing, &elsewhere);
        let shown = self.tab.shown.clone();
        // A round that another tab shows is left alone, unless this one has shown it too.
        let forfeits = self.forfeit(Mode::TwoPlayer, |played| {
            let has_ended = || rounds::find(device.storage(), &played.id).is_some();
            !elsewhere.contains(&played.id) || (shown.contains(&played.id) && has_ended())
        });
        assert_eq!(warned, forfeits > 0, "whether the player was warned of a forfeit");

        let names = [&*names[0], &*names[1]];
        self.meet_new_players(&names);
        if self.model.match_between(names).is_none() {
            self.begin_between(names);
        }
        self.open(Place::TwoPlayer, Deal::NewGame);
        let played = self.tab.board().unwrap();
        let expected = self.model.match_between(names).map(|it| &it.id);
        assert_eq!(played.word(), secret.secret.text(), "another round is shown");
        assert!(self.model.is_by(played, names[1]), "{played:?} is not the guesser's");
        assert_eq!(played.match_id.as_ref(), expected, "the two have lost their match");
    }

    pub fn reset_tally(&mut self) -> Option<()> {
        let pairing = self.any_pairing()?;
        let [a, b] = names_in(&pairing);
        self.diary.note("reset the tally", format!("{a:?} {b:?}"));
        two_player::reset_tally(&*self.device(), &pairing);
        self.meet_new_players(&[&a, &b]);
        self.begin_between([&a, &b]);
        Some(())
    }

    fn begin_between(&mut self, names: [&str; 2]) {
        let id = self.id_of_new_match();
        // The game may know a player by any of their ids.
        let matches::Setup::TwoPlayer { players, .. } =
            matches::Match::load(self.device().storage(), &id).unwrap().setup
        else {
            panic!("{id} is not between two players");
        };
        assert_eq!(players.each_ref().map(|id| self.model.people.name_of(id)), names.map(Some));
        self.begin(Sides::Two(players), Topic::Any, Vec::new());
    }

    pub fn start_teams(&mut self) -> Option<()> {
        let count = self.random.random_range(2..=4);
        let list = self.random.random_bool(0.5).then(|| self.any_list());
        self.diary.note("start teams", count);
        teams::start(
            &*self.device(),
            count,
            list.as_ref().map(|list| list.id()),
            Default::default(),
        );
        self.forfeit(Mode::Teams, |_| true);
        let place = Place::Teams(list);
        self.begin(
            Sides::Teams { scores: vec![0; count], turns: vec![0] },
            place.topic(),
            Vec::new(),
        );
        self.open(place, Deal::Arrival);
        Some(())
    }

    /// From the screen that ends a list. Another tab may have begun again already.
    pub fn play_again(&mut self) -> Option<()> {
        let visit =
            self.tab.visit.as_ref().filter(|it| it.screen.state().phase == Phase::UsedUp)?;
        let (place, device) = (visit.place.clone(), self.device());
        let open = place.list()?;
        let mode: Box<dyn ListMode> = match place {
            Place::Teams(_) => Box::new(TeamsOnList(open.loaded.clone())),
            _ => Box::new(ListGame(open.loaded.clone())),
        };
        let last = mode.match_of(&*device, None).id;
        self.meet_new_players(&[]);
        let progress = self.model.progress(&last, &open.list);
        let is_missed_only = !progress.missed.is_empty() && self.random.random_bool(0.7);
        let again = if is_missed_only { Again::Missed } else { Again::All };
        self.diary.note("play again", format!("{again:?} after {last}"));
        mode.play_again(&*device, again);

        if progress.unplayed.is_empty() {
            let sides = match place {
                Place::Teams(_) => Sides::Teams {
                    scores: self.model.team_scores(&last),
                    turns: self.model.team_turns(&last),
                },
                _ => Sides::One(self.model.people.current.clone()?),
            };
            let skip =
                open.list.words().filter(|it| is_missed_only && !progress.missed.contains(it));
            self.begin(sides, place.topic(), skip.map(str::to_owned).collect());
        }
        self.open(place, Deal::Arrival);
        Some(())
    }

    /// Gives how many begun rounds were lost.
    fn forfeit(&mut self, mode: Mode, is_replaced: impl Fn(&Played) -> bool) -> usize {
        let in_play = self.model.in_play().filter(|it| it.mode == mode && is_replaced(it));
        let lost: Vec<_> = in_play.cloned().collect();
        for mut played in lost.iter().cloned() {
            self.diary.note("forfeited by a new match", &played.id);
            played.forfeit(self.now);
            self.keep(played);
        }
        lost.len()
    }

    fn id_of_new_match(&self) -> Id {
        let mut ids = audit::begun_matches(&*self.device()).into_iter();
        ids.find(|id| self.model.find_match(id).is_none()).expect("a new match")
    }

    fn begin(&mut self, sides: Sides, topic: Topic, skip: Vec<String>) {
        let id = self.id_of_new_match();
        self.model.matches.push(Match { id, step: self.now.step, sides, topic, skip });
    }

    /// The round that has just ended, or else a word of the player's own.
    pub fn send_challenge(&mut self) -> Option<()> {
        let device = self.device();
        let ended = self.tab.visit.as_ref().and_then(|it| it.screen.state().record.clone());
        let ended = ended.filter(|it| rounds::find(device.storage(), &it.id).as_ref() == Some(it));
        let (sender, link) = match ended.filter(|record| record.mode != Mode::Teams) {
            Some(record) => {
                challenge::note_shared(&*device, &record);
                (record.player.clone(), challenge::from_round(&*device, &record, true))
            }
            None => {
                let (secret, clue) =
                    (self.any_entry().secret.text().to_owned(), "Just for you".to_owned());
                let form = SecretForm { secret, clue, ..SecretForm::default() };
                let link = challenge::from_form(&*device, &form, GUEST, false).unwrap();
                challenge::note_set(&*device, &link);
                self.meet_new_players(&[]);
                (self.model.people.current.clone().unwrap(), link)
            }
        };
        let topic = Place::Challenge(link.clone()).topic();
        self.diary.note("send a challenge", format!("{topic:?} from {sender}"));
        self.model.sent.push((sender, topic));
        self.mail.challenges.push(link);
        Some(())
    }

    /// With or without its sender's name and score, it is the same challenge.
    pub fn any_challenge(&mut self) -> Option<Challenge> {
        let mut link = self.pick(self.mail.challenges.clone())?;
        if self.random.random() {
            (link.sender, link.score_to_beat) = (String::new(), None);
        }
        Some(Challenge::decode(&link.encode()).unwrap())
    }
}
