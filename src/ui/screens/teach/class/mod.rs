//! Class results: what pupils have handed in, a list at a time.

mod grid;
mod hardest;
mod intake;
mod pupil;

use leptos::either::Either;

use crate::links::result;
use crate::records::results::PupilResult;
use crate::records::storage::dates;
use crate::school::mark_sheet::MarkSheet;
use crate::ui::screens::prelude::*;
use crate::ui::state::class::download_csv;

use grid::Grid;
use hardest::HardestWords;
use intake::IntakeCard;

/// Files the result, and becomes its list's screen, so that a reload or Back files nothing again.
#[component]
pub fn ResultLink(payload: String) -> impl IntoView {
    let (heading, reason) = match result::decode(&payload) {
        Err(error) => (t!("refusal.link"), refusals::link(error)),
        Ok(result) => match AppState::get().file_result(&result) {
            Err(_) => (t!("class.not-filed"), t!("class.no-room", name = &result.pupil)),
            Ok(is_new) => {
                let (name, right, count) = (&result.pupil, result.right(), result.answers.len());
                let news = match is_new {
                    true => t!("class.filed", count = count, name = name, right = right),
                    false => t!("class.already-filed", count = count, name = name, right = right),
                };
                location::rename(&Route::Class(Some(result.id.clone())));
                return view! { <ClassResults list=Some(result.id) news /> }.into_any();
            }
        },
    };
    view! {
        <Notice heading reason=paragraph([reason, t!("backup.unchanged")])>
            <LinkButton label=t!("class.heading") to=Route::Class(None) />
        </Notice>
    }
    .into_any()
}

#[component]
pub fn ClassResults(list: Option<String>, #[prop(optional)] news: Option<String>) -> impl IntoView {
    let (app, chosen, feedback) = (AppState::get(), RwSignal::new(list), Feedback::new());
    // After the page is drawn, so that a screen reader says it.
    Effect::new(move || news.iter().for_each(|it| feedback.confirm_kept(app, it)));
    let sheets = Memo::new(move |_| app.mark_sheets());
    let sheet = Memo::new(move |_| {
        let sheets = sheets.read();
        let wanted = sheets.iter().find(|it| chosen.read().as_ref() == Some(&it.latest().id));
        wanted.or(sheets.first()).cloned()
    });
    let choose = move |id: String| {
        feedback.clear();
        location::rename(&Route::Class(Some(id.clone())));
        chosen.set(Some(id));
    };
    let picker = move || {
        let choices =
            sheets.read().iter().map(|it| choice(&it.latest().id, title(it.latest()))).collect();
        let value = Signal::derive(move || {
            sheet.read().as_ref().map(|it| it.latest().id.clone()).unwrap_or_default()
        });
        (sheets.read().len() > 1)
            .then(|| view! { <Select label=t!("class.list") choices value on_change=choose /> })
    };
    view! {
        <Page heading=t!("class.heading") look="wide class">
            <FeedbackLine feedback />
            <Show when=move || !sheets.read().is_empty()>
                <div class="lists">
                    {picker}
                    <Button label=t!("class.paste") on_click=|| page::focus("#result-links") />
                </div>
            </Show>
            {move || match sheet.get() {
                Some(sheet) => Either::Left(view! { <Sheet sheet feedback /> }),
                None => Either::Right(view! { <Empty /> }),
            }}
            <IntakeCard on_filed=choose />
            <Note text=t!("class.forgeable") />
        </Page>
    }
}

fn title(result: &PupilResult) -> String {
    [labels::list(&result.list), labels::activity(result.activity), date(result)].join(" · ")
}

fn date(result: &PupilResult) -> String {
    let day = dates::parse(&result.date);
    day.map(|day| intl::date(day, intl::DateStyle::Short)).unwrap_or_default()
}

#[component]
fn Empty() -> impl IntoView {
    view! {
        <Card heading=t!("class.empty")>
            <ol class="how-to">
                <li>{t!("class.step-share")}</li>
                <li>{t!("class.step-hand-in")}</li>
                <li>{t!("class.step-collect")}</li>
            </ol>
            <Actions><LinkButton label=t!("lists.heading") to=Route::Lists look="primary" /></Actions>
        </Card>
    }
}

#[component]
fn Sheet(sheet: MarkSheet, feedback: Feedback) -> impl IntoView {
    let (app, is_deleting) = (AppState::get(), RwSignal::new(false));
    let (name, count) = (StoredValue::new(labels::list(&sheet.latest().list)), sheet.rows().len());
    let facts = [
        labels::activity(sheet.latest().activity),
        t!("class.pupils", count = sheet.pupils()),
        date(sheet.latest()),
    ];
    let sheet = StoredValue::new(sheet);
    let on_deleted = Callback::new(move |()| {
        feedback.confirm(t!("class.deleted"));
        // The button that had focus has gone.
        request_animation_frame(page::arrive);
    });
    let delete = move || {
        let id = sheet.read_value().latest().id.clone();
        app.store(|storage| PupilResult::delete_where(storage, |result| result.id == id));
        on_deleted.run(());
    };
    view! {
        <Card heading=name.get_value() look="span">
            <Note text=facts.join(" · ") />
            <Grid sheet on_deleted />
            <Actions>
                <Button label=t!("backup.csv") on_click=move || download_csv(&sheet.read_value()) />
                <Button label=t!("class.delete-list") look="quiet" on_click=move || is_deleting.set(true) />
            </Actions>
        </Card>
        <HardestWords sheet />
        <Show when=move || is_deleting.get()>
            <Confirm
                heading=t!("class.delete-list-question", name = name.get_value())
                warning=t!("class.delete-warning", count = count)
                confirm=t!("app.delete")
                on_confirm=delete
                on_close=move || is_deleting.set(false)
            />
        </Show>
    }
}
