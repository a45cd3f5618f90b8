//! The setter's turn: a secret to start here, or to send as a link.

use crate::game::{Language, Rules};
use crate::play::modes::{challenge, two_player};
use crate::play::secret_form::{FormError, Pairing, SecretForm};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::dialog::ConfirmForfeit;
use crate::ui::widgets::options::{LanguageSelect, RulesSelect, language_offer};
use crate::ui::widgets::own_keys::{OwnKeys, input_mode};
use crate::ui::widgets::share::LinkField;

use super::tally::FormTally;

#[derive(Clone, Copy)]
struct Fields {
    secret: RwSignal<String>,
    clue: RwSignal<String>,
    setter: RwSignal<String>,
    guesser: RwSignal<String>,
    rules: RwSignal<Rules>,
    language: RwSignal<Language>,
}

impl Fields {
    fn new(Pairing { setter, guesser, rules, language }: Pairing) -> Self {
        Self {
            secret: RwSignal::default(),
            clue: RwSignal::default(),
            setter: RwSignal::new(setter),
            guesser: RwSignal::new(guesser),
            rules: RwSignal::new(rules),
            language: RwSignal::new(language),
        }
    }

    fn pairing(self) -> Pairing {
        let (rules, language) = (self.rules.get(), self.language.get());
        Pairing { setter: self.setter.get(), guesser: self.guesser.get(), rules, language }
    }

    fn form(self) -> SecretForm {
        SecretForm { secret: self.secret.get(), clue: self.clue.get(), pairing: self.pairing() }
    }
}

#[component]
pub fn TwoPlayerSetup() -> impl IntoView {
    let app = AppState::get();
    let (fields, feedback) = (
        Fields::new(
            app.load(|storage| two_player::next_pairing(storage, &t!("two-player.friend"))),
        ),
        Feedback::new(),
    );
    let [is_shown, is_asking, wants_link] = [false; 3].map(RwSignal::new);

    let (refused, secret_field) = (RwSignal::new(None), NodeRef::new());
    let refuse = move |error: FormError| {
        refused.set(Some(fields.secret.get_untracked()));
        feedback.refuse(refusals::secret_form(error));
        request_animation_frame(|| page::reveal("form .primary"));
    };
    let switch = Callback::new(move |better| {
        // The offer goes, and focus would go with it.
        page::focus("form .primary");
        fields.language.set(better);
        feedback.clear();
    });
    let offer = move || {
        let secret = refused.get().filter(|it| *it == *fields.secret.read())?;
        language_offer([&*secret], fields.language.get(), switch)
    };

    let start = Action::new_local(move |&may_forfeit: &bool| async move {
        let (entry, pairing) = match fields.form().checked(&t!("app.guest")) {
            Ok(checked) => checked,
            Err(error) => return refuse(error),
        };
        if !may_forfeit && app.would_new_secret_forfeit().await {
            return is_asking.set(true);
        }
        app.set_secret(&entry, &pairing).await;
        location::go(&Route::TwoPlayerRound);
    });
    let start = move |may_forfeit| {
        if !start.pending().get() {
            start.dispatch_local(may_forfeit);
        }
    };
    let make_link = move || match app.challenge_from_form(&fields.form(), false) {
        Ok(challenge) => {
            app.write(|device| challenge::note_set(device, &challenge));
            feedback.clear();
            wants_link.set(true);
            request_animation_frame(|| page::reveal("#link-card"));
        }
        Err(error) => refuse(error),
    };
    let pairing = Memo::new(move |_| fields.pairing().checked(&t!("app.guest")).ok());

    view! {
        <Page heading=labels::mode(Mode::TwoPlayer)>
            <Show when=move || app.load(two_player::is_under_way)>
                <Actions><LinkButton label=t!("two-player.resume") to=Route::TwoPlayerRound /></Actions>
            </Show>
            <div class="card">
                <Form
                    submit=t!("two-player.start")
                    on_submit=move || start(false)
                    beside=move || view! { <Button label=t!("share.make-link") on_click=make_link /> }
                >
                    <div class="with-button" class:masked=move || !is_shown.get()>
                        <TextField label=t!("two-player.secret") text=fields.secret node_ref=secret_field input_mode=input_mode() />
                        <Checkbox label=t!("two-player.show") checked=is_shown on_change=move |it| is_shown.set(it) />
                    </div>
                    {move || view! { <OwnKeys field=secret_field language=fields.language.get() /> }}
                    <TextField label=t!("two-player.clue") text=fields.clue />
                    <div class="field-row">
                        <RulesSelect rules=fields.rules on_change=move |rules| fields.rules.set(rules) />
                        <LanguageSelect language=fields.language on_change=move |it| fields.language.set(it) />
                    </div>
                    <div class="field-row">
                        <TextField label=t!("two-player.setter") text=fields.setter placeholder=t!("app.guest") />
                        <TextField label=t!("two-player.guesser") text=fields.guesser placeholder=t!("app.guest") />
                    </div>
                    <Note text=t!("two-player.hand-over") />
                    <Show when=move || app.load(two_player::is_under_way)><p class="confirmation">{t!("two-player.replaces")}</p></Show>
                    <FeedbackLine feedback />
                    {offer}
                </Form>
            </div>
            <Show when=move || wants_link.get()><LinkCard fields /></Show>
            <FormTally pairing />
            <Show when=move || is_asking.get()>
                <ConfirmForfeit on_confirm=move || start(true) on_close=move || is_asking.set(false) />
            </Show>
        </Page>
    }
}

/// The link follows the form, so that it is never for a word that has since been changed.
#[component]
fn LinkCard(fields: Fields) -> impl IntoView {
    let (app, is_signed) = (AppState::get(), RwSignal::new(false));
    let challenge =
        Memo::new(move |_| app.challenge_from_form(&fields.form(), is_signed.get()).ok());
    let link = Signal::derive(move || {
        let route = challenge.read().as_ref().map(|it| Route::Challenge(it.encode()));
        route.as_ref().map(location::link_to).unwrap_or_default()
    });
    // Not for every letter typed, but whenever the link could be taken.
    let note_set = move || {
        challenge.get().iter().for_each(|it| app.write(|device| challenge::note_set(device, it)))
    };
    view! {
        <div class="card" id="link-card" on:focusin=move |_| note_set() on:pointerdown=move |_| note_set()>
            <LinkField link />
            <Checkbox label=t!("two-player.sign") checked=is_signed on_change=move |it| is_signed.set(it) />
        </div>
    }
}
