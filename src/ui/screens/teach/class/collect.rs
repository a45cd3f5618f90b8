//! Collecting results by camera, photo or pasted text, and who is left.

use leptos::attr::custom::custom_attribute;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::camera::CameraError;
use crate::browser::code_reader::{CodeReader, ScanError};
use crate::browser::files::ChosenFile;
use crate::play::cues::Cue;
use crate::records::results::PupilResult;
use crate::school::class::intake::{self, Intake};
use crate::school::class::markbook::Markbook;
use crate::school::class::week;
use crate::ui::screens::prelude::*;
use crate::ui::state::scanner::{Scanner, ScannerError};
use crate::ui::widgets::fields::FileButton;

use super::class_file::ClassFileCard;
use super::intake::{IntakeCard, tell};
use super::parts::{ClassLinks, NotHandedIn, score, sheet_title};
use super::who_is_this::WhoIsThis;

#[component]
pub fn Collect() -> impl IntoView {
    let (app, last) = (AppState::get(), RwSignal::new(None::<PupilResult>));
    let book = app.markbook();
    // What the last code was, if it was not a result that went in.
    let complaint = RwSignal::new(None);
    let scanner =
        Scanner::start(Callback::new(move |code: String| {
            let intake = app.file_results(|storage| intake::take_in(storage, &code));
            complaint.set(match &intake {
                Intake { last: Some(_), .. } => None,
                Intake { without_room: 1.., .. } => Some(t!("class.without-room", count = 1)),
                Intake { refused, .. } => Some(refused.first().map_or_else(
                    || t!("collect.not-a-result"),
                    |&(_, error)| refusals::link(error),
                )),
            });
            app.sound(if intake.last.is_some() { Cue::Found } else { Cue::Refused });
            intake.last.into_iter().for_each(|it| last.set(Some(it)));
        }));
    let news = move || {
        if let Some(text) = complaint.get() {
            return ("news wrong", text);
        }
        let book = book.read();
        match last.read().as_ref().and_then(|it| book.find(it)) {
            Some((_, row)) => ("news right", format!("✓ {} · {}", row.who.label, score(row))),
            None => (
                "news",
                if scanner.is_wanted.get() { t!("collect.hold-up") } else { String::new() },
            ),
        }
    };
    let finish = move |_| {
        if scanner.is_wanted.get() {
            page::focus("#save-class-file");
        }
        scanner.is_wanted.set(!scanner.is_wanted.get());
    };
    let on_filed = Callback::new(move |result| last.set(Some(result)));
    view! {
        <Page heading=t!("collect.heading") look="wide class">
            <ClassLinks />
            <div class="card scanner">
                <video node_ref=scanner.video hidden=move || !scanner.is_wanted.get() autoplay prop:muted=true {..custom_attribute("playsinline", "")} aria-label=t!("collect.view") />
                {move || scanner.failure.get().map(|error| view! { <Alert text=failure(error) /> })}
                <p class=move || news().0 role="status" data-testid="message">{move || news().1}</p>
                <Actions>
                    <button type="button" class="button" on:click=finish>{move || if scanner.is_wanted.get() { t!("collect.finish") } else { t!("collect.use-camera") }}</button>
                </Actions>
                <Photos on_filed />
            </div>
            <section class="card">{move || roll(app, &book.read(), last.read().as_ref())}</section>
            <WhoIsThis book />
            <IntakeCard on_filed />
            <ClassFileCard />
        </Page>
    }
}

fn failure(error: ScannerError) -> String {
    match error {
        ScannerError::Camera(CameraError::Refused) => {
            paragraph([t!("collect.refused"), t!("collect.other-ways")])
        }
        ScannerError::Camera(CameraError::Missing) => {
            paragraph([t!("collect.no-camera"), t!("collect.other-ways")])
        }
        ScannerError::Reader(ScanError::NotAPicture) => t!("collect.not-a-picture"),
        ScannerError::Reader(ScanError::NoReader) => t!("app.code-failed"),
    }
}

/// Who is in and who is left, on the list of the `last` result or else on this week's.
fn roll(app: AppState, book: &Markbook, last: Option<&PupilResult>) -> AnyView {
    let this_weeks = || book.sheet_for(app.read(week::this_weeks_list).as_ref());
    let Some(sheet) = last.and_then(|it| Some(book.find(it)?.0)).or_else(this_weeks) else {
        let pupils = book
            .register
            .present(0)
            .filter(|_| book.register.classes.len() == 1)
            .cloned()
            .collect();
        return view! { <h2>{t!("class.empty")}</h2> <Note text=t!("class.step-hand-in") /> <NotHandedIn pupils /> }.into_any();
    };
    let pupils: Vec<_> = sheet.not_handed_in(&book.register).into_iter().cloned().collect();
    let ticked: Vec<_> = sheet
        .earliest_tries()
        .map(|row| view! { <li translate="no">{format!("✓ {}", row.who.label)}</li> })
        .collect();
    let is_everyone_in = pupils.is_empty() && sheet.rows.iter().any(|row| row.who.class.is_some());
    let count = paragraph([
        t!("teach.handed-in", count = ticked.len()),
        if is_everyone_in { t!("collect.everyone") } else { String::new() },
    ]);
    let (title, results) = (sheet_title(sheet), Route::Class(Some(sheet.id.clone())));
    view! {
        <h2 translate="no">{title}</h2>
        <NotHandedIn pupils />
        <h3>{count}</h3>
        <ul class="chips ticked">{ticked}</ul>
        <Actions><LinkButton label=t!("teach.see-results") to=results /></Actions>
    }
    .into_any()
}

#[component]
fn Photos(on_filed: Callback<PupilResult>) -> impl IntoView {
    let (app, feedback, owner) =
        (AppState::get(), Feedback::new(), Owner::current().unwrap_or_default());
    let read = async |files: Vec<ChosenFile>| {
        let (reader, mut codes) = (CodeReader::start()?, Vec::new());
        for file in files {
            codes.extend(reader.read_photo(&file).await?);
        }
        Ok::<_, ScanError>(codes)
    };
    let on_choose = Callback::new(move |files| {
        feedback.confirm(t!("collect.reading"));
        let task = async move {
            match read(files).await.map(|codes| {
                app.file_results(|storage| intake::take_in(storage, &codes.join(".\n")))
            }) {
                Err(error) => feedback.refuse(failure(error.into())),
                Ok(intake) if intake == Intake::default() => {
                    feedback.refuse(t!("collect.no-codes"))
                }
                Ok(intake) => _ = tell(app, intake, feedback, on_filed),
            }
        };
        owner.with(|| spawn_local_scoped_with_cancellation(task));
    });
    view! {
        <Actions><FileButton label=t!("collect.choose-photo") field=t!("collect.photo") on_choose multiple=true /></Actions>
        <FeedbackLine feedback />
        <Note text=t!("collect.private") />
    }
}
