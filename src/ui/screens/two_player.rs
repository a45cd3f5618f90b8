//! Two friends on one device: one sets the word and the other guesses.

use leptos::prelude::*;

use crate::browser::random::rng;
use crate::browser::storage::{Local, session};
use crate::browser::{clock, location};
use crate::game::spelling::tidy;
use crate::game::{Language, Move, Rules, Secret};
use crate::records::link::Challenge;
use crate::records::matches::Duel;
use crate::records::players::{NameError, Roster, checked_name, is_same_name};
use crate::records::record::{Mode, Record};
use crate::records::rounds::Slot;
use crate::ui::components::board::Board;
use crate::ui::components::board_dialogs::ConfirmForfeit;
use crate::ui::components::controls::{Actions, Button, Feedback, FeedbackLine, LinkButton, Note};
use crate::ui::components::fields::{Checkbox, Form, Select, TextField};
use crate::ui::components::options::{language_choices, rules_choices};
use crate::ui::components::page::Page;
use crate::ui::components::share::LinkField;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::{app, labels, players, refusals, two_player as text};
use crate::words::list::{Entry, MAX_CLUE_CHARACTERS};

/// The unfinished round belongs to the device, since either friend may be guessing.
const OWNER: &str = "shared";
const GAME: &str = "two-player";
const SET_IN_THIS_TAB: &str = "two-player-round";
/// A round that another tab has touched more lately than this is taken to be in play there.
const IDLE_MILLISECONDS: u64 = 5 * 60 * 1000;

#[derive(Clone, Copy)]
struct Draft {
    secret: RwSignal<String>,
    clue: RwSignal<String>,
    setter: RwSignal<String>,
    guesser: RwSignal<String>,
    rules: RwSignal<Rules>,
    language: RwSignal<Language>,
}

impl Draft {
    fn entry(self) -> Result<Entry, String> {
        let language = self.language.get();
        let secret = Secret::new(&self.secret.read(), language)
            .map_err(|it| refusals::secret(it, language))?;
        let clue = tidy(&self.clue.read());
        if clue.chars().count() > MAX_CLUE_CHARACTERS {
            return Err(refusals::clue_too_long());
        }
        Ok(Entry { secret, clue })
    }

    /// The setter's name and the guesser's. An empty one is the guest's.
    fn names(self) -> Result<(String, String), String> {
        let name = |typed: RwSignal<String>| match checked_name(&typed.read()) {
            Err(NameError::Empty) => Ok(String::new()),
            other => other.map_err(players::name_error),
        };
        Ok((name(self.setter)?, name(self.guesser)?))
    }

    fn challenge(self, is_signed: bool) -> Result<Challenge, String> {
        let sender = if is_signed { self.names()?.0 } else { String::new() };
        Ok(Challenge { entry: self.entry()?, rules: self.rules.get(), sender, score_to_beat: None })
    }

    fn start(self, store: Store) -> Result<(), String> {
        let (entry, (setter, guesser)) = (self.entry()?, self.names()?);
        let slot = Slot::of(OWNER, GAME);
        if let Some(mut abandoned) = round_at_stake(store) {
            abandoned.round.play(Move::GiveUp);
            store.save_round(&slot, &abandoned, true);
            keep_tally(store, false);
        }
        // So that a first-time guest's round counts for the player whose statistics are on show.
        store.player_id();
        let owner = store.write(|storage| {
            Duel::load(storage).unwrap_or_default().between(&setter, &guesser).save(storage);
            Roster::load(storage).id_for(storage, &guesser, &mut rng())
        });
        let record =
            Seat { owner, teams: None }.deal(Mode::TwoPlayer, &setter, &entry, self.rules.get());
        store.save_round(&slot, &record, true);
        session::set(SET_IN_THIS_TAB, &record.id);
        Route::TwoPlayerRound.go();
        Ok(())
    }
}

/// The round that a new secret would forfeit.
fn round_at_stake(store: Store) -> Option<Record> {
    let slot = Slot::of(OWNER, GAME);
    let is_ours = |it: &Record| {
        session::get(SET_IN_THIS_TAB).as_ref() == Some(&it.id)
            || clock::now() > it.time + IDLE_MILLISECONDS
    };
    store
        .held(&slot)
        .or_else(|| slot.unfinished(&Local).filter(is_ours))
        .filter(|it| it.round.is_begun())
}

fn keep_tally(store: Store, guessed: bool) {
    store.write(|storage| {
        let mut duel = Duel::load(storage).unwrap_or_default();
        duel.note(guessed);
        duel.save(storage);
    });
}

#[component]
pub fn TwoPlayerSetup() -> impl IntoView {
    let store = Store::get();
    let (preferences, player) = (store.preferences(), store.player_name());
    let duel = Duel::load(&Local)
        .filter(|it| [&it.setter, &it.guesser].iter().any(|side| is_same_name(&side.name, &player)))
        .unwrap_or_else(|| Duel::default().between(text::FRIEND, &player));
    let draft = Draft {
        secret: RwSignal::default(),
        clue: RwSignal::default(),
        setter: RwSignal::new(duel.setter.name.clone()),
        guesser: RwSignal::new(duel.guesser.name.clone()),
        rules: RwSignal::new(preferences.rules),
        language: RwSignal::new(preferences.language),
    };
    let can_resume = store.unfinished(&Slot::of(OWNER, GAME)).is_some();

    let feedback = Feedback::new();
    let [is_shown, is_signed, is_asking, wants_link] = [false; 4].map(RwSignal::new);
    let start = move || draft.start(store).unwrap_or_else(|reason| feedback.refuse(reason));
    let submit = move || {
        if round_at_stake(store).is_some() && draft.entry().is_ok() {
            is_asking.set(true)
        } else {
            start()
        }
    };
    let make_link = move || match draft.challenge(is_signed.get()) {
        Ok(_) => {
            feedback.clear();
            wants_link.set(true);
        }
        Err(reason) => feedback.refuse(reason),
    };
    let link = Signal::derive(move || {
        draft
            .challenge(is_signed.get())
            .map(|it| Route::Challenge(it.encode()).link())
            .unwrap_or_default()
    });
    let link_card = move || {
        wants_link.get().then(|| {
            view! {
                <div class="card">
                    <LinkField link />
                    <Checkbox label=text::SIGN checked=is_signed />
                </div>
            }
        })
    };
    let question = move || {
        is_asking.get().then(|| {
            view! {
                <ConfirmForfeit on_confirm=start
                    on_close=move || is_asking.set(false)
                />
            }
        })
    };
    let set_rules =
        Callback::new(move |id: String| draft.rules.set(Rules::from_id(&id).unwrap_or_default()));
    let set_language = Callback::new(move |code: String| {
        draft.language.set(Language::from_code(&code).unwrap_or_default())
    });

    view! {
        <Page heading=text::HEADING>
            {(duel.setter.wins > 0 || duel.guesser.wins > 0).then(|| view! { <p class="lead">{text::tally(&duel)}</p> })}
            {can_resume.then(|| view! { <Actions><LinkButton label=text::RESUME to=Route::TwoPlayerRound /></Actions> })}
            <div class="card">
                <Form submit=text::START on_submit=submit beside=move || view! { <Button label=text::MAKE_LINK on_click=make_link /> }>
                    <div class="with-button" class:masked=move || !is_shown.get()>
                        <TextField label=text::SECRET value=draft.secret />
                        <Checkbox label=text::SHOW checked=is_shown />
                    </div>
                    <TextField label=text::CLUE value=draft.clue />
                    <div class="field-row">
                        <Select label=labels::RULES choices=rules_choices() initial=preferences.rules.id() on_change=set_rules />
                        <Select label=labels::LANGUAGE choices=language_choices() initial=preferences.language.code() on_change=set_language />
                    </div>
                    <div class="field-row">
                        <TextField label=text::SETTER value=draft.setter placeholder=app::GUEST />
                        <TextField label=text::GUESSER value=draft.guesser placeholder=app::GUEST />
                    </div>
                    <Note text=text::HAND_OVER />
                    <FeedbackLine feedback />
                </Form>
            </div>
            {link_card}
            {question}
        </Page>
    }
}

#[component]
pub fn TwoPlayerRound() -> impl IntoView {
    let store = Store::get();
    let table = Table::open(Seat { owner: OWNER.to_owned(), teams: None }, GAME);
    table.deal_with(|| location::redirect(&Route::TwoPlayer.fragment()));
    table.on_finish(Callback::new(move |()| {
        keep_tally(store, table.record_untracked().is_some_and(|record| record.is_won()));
    }));
    let duel = || Duel::load(&Local).unwrap_or_default();
    let swap_roles = move || {
        store.write(|storage| duel().swapped().save(storage));
        table.next_round();
    };
    let caption = text::turn_to_guess(&duel().guesser.name);
    let postscript = move || {
        view! {
            <p>{text::tally(&duel())}</p>
            <Button label=text::SWAP look="quiet" on_click=swap_roles />
        }
    };
    view! { <Board table heading=text::HEADING caption=Callback::new(move |()| caption.clone()) postscript /> }
}
