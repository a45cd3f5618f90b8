//! What a duel needs of its player next: their name, their turn, or the link that passes it on.

use crate::play::modes::duel;
use crate::play::players;
use crate::records::duels::rivals::Bout;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::share::{LinkField, SendButton};

use super::wording::rival_name;

#[component]
pub fn Onward(bout: Memo<Bout>, play_label: String, on_play: Callback<()>) -> impl IntoView {
    let needs =
        Memo::new(move |_| bout.with(|it| (it.own_seat().name.is_empty(), it.is_own_turn())));
    let label = StoredValue::new(play_label);
    let step = move || {
        match needs.get() {
        (true, _) => view! { <NameForm /> }.into_any(),
        (_, true) => view! { <Actions><Button label=label.get_value() look="primary" on_click=on_play /></Actions> }.into_any(),
        _ => view! { <PassOn bout /> }.into_any(),
    }
    };
    view! { <div class="onward">{step}</div> }
}

#[component]
fn NameForm() -> impl IntoView {
    let (app, typed, feedback) = (AppState::get(), RwSignal::new(String::new()), Feedback::new());
    let save = move || match app
        .write_history(|device| players::rename(device, "", &typed.get(), &t!("app.guest")))
    {
        // This field is about to go, and focus would go with it.
        Ok(()) => request_animation_frame(|| page::focus(".onward button")),
        Err(error) => feedback.refuse(refusals::name(error)),
    };
    view! {
        <p>{t!("duel.name-note")}</p>
        <Form submit=t!("duel.continue") on_submit=save><TextField label=t!("menu.your-name") text=typed /></Form>
        <FeedbackLine feedback />
    }
}

#[component]
fn PassOn(bout: Memo<Bout>) -> impl IntoView {
    let app = AppState::get();
    let link = Memo::new(move |_| {
        app.read(|it| duel::link(it, &bout.read())).as_ref().map(location::link_to)
    });
    move || {
        let bout = bout.get();
        let (name, is_over) = (rival_name(&bout), bout.is_won().is_some());
        let (task, greeting) = match (bout.duel.is_invitation(), is_over) {
            (true, _) => (t!("duel.send-invitation"), t!("duel.message-invitation")),
            (_, true) => {
                (t!("duel.send-result", name = &name), t!("duel.message-result", name = &name))
            }
            _ => (t!("duel.send-turn", name = &name), t!("duel.message-turn", name = &name)),
        };
        let field = link.get().map(|link| view! { <p>{task}</p> <LinkField link /> });
        let send = link.get().map(|link| view! { <SendButton text=[greeting, link].join("\n") /> });
        let look = if field.is_some() { "" } else { "primary" };
        view! { {field} <Actions>{send} {is_over.then(|| view! { <Rematch bout look /> })}</Actions> }
    }
}

#[component]
pub fn Rematch(bout: Bout, look: &'static str) -> impl IntoView {
    let (app, spoken) = (AppState::get(), t!("duel.rematch-with", name = rival_name(&bout)));
    let begin =
        move || location::go(&Route::Duel(app.write(|device| duel::rematch(device, &bout))));
    view! { <Button label=t!("duel.rematch") spoken look on_click=begin /> }
}

#[component]
pub fn StartDuel(look: &'static str) -> impl IntoView {
    let app = AppState::get();
    view! { <Button label=t!("duel.start") look on_click=move || location::go(&Route::Duel(app.write(duel::start))) /> }
}
