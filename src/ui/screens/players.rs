//! The players on this device, ranked.

use leptos::prelude::*;

use crate::browser::random::rng;
use crate::browser::{clock, page};
use crate::records::players::{self, NameError, Roster, checked_name, is_same_name};
use crate::records::stats::{Summary, ranking};
use crate::ui::components::controls::{Actions, Button, Feedback, FeedbackLine, LinkButton};
use crate::ui::components::dialog::{Confirm, Dialog};
use crate::ui::components::fields::{Form, TextField};
use crate::ui::components::page::{Card, Page};
use crate::ui::history::LiveRecords;
use crate::ui::route::Route;
use crate::ui::scope::Scope;
use crate::ui::store::Store;
use crate::ui::text::{app, backup, players as text};

use super::backup::export;

#[derive(Clone)]
enum Question {
    Add,
    Rename(String),
    Delete(String),
}

#[component]
pub fn Players() -> impl IntoView {
    let (store, scope) = (Store::get(), Scope::here());
    // So that the guest is listed even before a first round.
    store.player_id();
    let live = LiveRecords::follow();
    let ranked = Memo::new(move |_| live.with(|it| ranking(&it.history.rounds, &it.roster)));
    let question = RwSignal::new(None);
    let on_close = Callback::new(move |()| question.set(None));

    let switch = move |name: &str| {
        store.write(|storage| {
            players::switch_to(storage, &Roster::load(storage).id_for(storage, name, &mut rng()))
        });
    };
    let add = Callback::new(move |typed: String| {
        let name = checked_name(&typed)?;
        if live.with(|it| !it.roster.ids_of(&name).is_empty()) {
            return Err(NameError::Taken);
        }
        switch(&name);
        live.reload();
        Ok(())
    });
    let rename = move |old: &str, typed: &str| {
        store.write(|storage| Roster::load(storage).rename(storage, old, typed, clock::now()))?;
        live.reload();
        Ok(())
    };
    let delete = move |name: &str| {
        store.drop_held_rounds();
        store.write(|storage| Roster::load(storage).delete(storage, name));
        store.player_id();
        live.reload();
        // The button that had focus goes with its row.
        scope.after_render(page::arrive);
    };
    let dialog = move || {
        Some(match question.get()? {
            Question::Add => {
                view! { <NameDialog heading=text::ADD initial=String::new() accept=add on_close /> }
                    .into_any()
            }
            Question::Rename(name) => {
                let initial = name.clone();
                let accept = Callback::new(move |typed: String| rename(&name, &typed));
                view! { <NameDialog heading=text::RENAME initial accept on_close /> }.into_any()
            }
            Question::Delete(name) => view! {
                <Confirm
                    heading=text::delete_question(&name)
                    warning=text::DELETE_WARNING
                    confirm=app::DELETE
                    on_confirm=move || delete(&name)
                    on_close
                    beside=|| view! { <Button label=backup::BACK_UP_FIRST on_click=export /> }
                />
            }
            .into_any(),
        })
    };

    let controls = move |(name, _): (String, Summary)| {
        let is_current = is_same_name(&name, &store.player_name());
        let shown = app::player(&name).to_owned();
        let [switch_to, rename, delete] =
            [text::SWITCH_TO, text::RENAME, app::DELETE].map(|it| format!("{it} {shown}"));
        let name = StoredValue::new(name);
        let (label, spoken, look) = if is_current {
            (text::PLAYING, text::playing_as(&name.read_value()), "primary")
        } else {
            (text::SWITCH, switch_to, "")
        };
        view! {
            <li>
                <b>{shown}</b>
                <Actions>
                    <Button label spoken look on_click=move || switch(&name.get_value()) />
                    <Button label=text::RENAME spoken=rename look="quiet" on_click=move || question.set(Some(Question::Rename(name.get_value()))) />
                    <Button label=app::DELETE spoken=delete look="quiet" on_click=move || question.set(Some(Question::Delete(name.get_value()))) />
                </Actions>
            </li>
        }
    };
    view! {
        <Page heading=text::HEADING>
            <p class="lead" role="status">{move || text::playing_as(&store.player_name())}</p>
            <Card heading=text::RANKING><Ranking ranked /></Card>
            <Card heading=text::MANAGE>
                <ul class="rows">{move || ranked.get().into_iter().map(controls).collect_view()}</ul>
            </Card>
            <Actions>
                <Button label=text::ADD on_click=move || question.set(Some(Question::Add)) />
                <LinkButton label=text::STATISTICS to=Route::Stats />
                <LinkButton label=app::PLAY_A_GAME to=Route::Play look="primary" />
            </Actions>
            {dialog}
        </Page>
    }
}

#[component]
fn Ranking(ranked: Memo<Vec<(String, Summary)>>) -> impl IntoView {
    let row = |(place, (name, summary)): (usize, (String, Summary))| {
        view! {
            <tr>
                <th scope="row">{format!("{}. {}", place + 1, app::player(&name))}</th>
                <td>{app::number(summary.wins.tries as i64)}</td>
                <td>{format!("{}%", summary.wins.percent())}</td>
                <td>{app::number(summary.total_score)}</td>
            </tr>
        }
    };
    view! {
        <table>
            <thead><tr>{text::COLUMNS.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
            <tbody>{move || ranked.get().into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn NameDialog(
    heading: &'static str,
    initial: String,
    accept: Callback<String, Result<(), NameError>>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (name, feedback) = (RwSignal::new(initial), Feedback::new());
    let submit = move || match accept.run(name.get()) {
        Ok(()) => on_close.run(()),
        Err(error) => feedback.refuse(text::name_error(error)),
    };
    view! {
        <Dialog heading on_close>
            <Form submit=text::SAVE on_submit=submit>
                <TextField label=text::NAME value=name autofocus=true />
                <FeedbackLine feedback />
            </Form>
        </Dialog>
    }
}
