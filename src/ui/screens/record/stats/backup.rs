//! Export, import and erasure, at the foot of the statistics.

use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::files::FileError;
use crate::play::players;
use crate::records::backup::merge::Merged;
use crate::records::backup::{BackupError, MAX_BYTES};
use crate::records::players::names;
use crate::records::players::roster::Roster;
use crate::ui::screens::prelude::*;
use crate::ui::state::backup::ImportError;
use crate::ui::state::history::{HistoryState, Records};
use crate::ui::widgets::fields::FileButton;

use super::same_person::SamePerson;

/// A class's backup would otherwise give a sentence and a button for every pupil.
const MOST_NAMED: usize = 5;

#[component]
pub fn BackupCard(history: HistoryState) -> impl IntoView {
    let (app, feedback, is_asking) = (AppState::get(), Feedback::new(), RwSignal::new(false));
    let (imported_players, possible_matches) =
        (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));
    let is_report_new = StoredValue::new(false);
    // The figures above grow as the rounds come in, and would push the report off the screen.
    Effect::new(move || {
        history.with(|_| ());
        if is_report_new.get_value() {
            is_report_new.set_value(false);
            request_animation_frame(|| page::reveal("#import-report"));
        }
    });
    let on_choose = Callback::new(move |mut files: Vec<_>| {
        let Some(file) = files.pop() else { return };
        feedback.clear();
        imported_players.set(Vec::new());
        spawn_local_scoped_with_cancellation(async move {
            let player = app.player_name();
            match app.import_backup(file).await {
                Err(error) => feedback.refuse(paragraph([refusal(error), t!("backup.unchanged")])),
                Ok(merged) => {
                    let new_player = Some(app.player_name()).filter(|name| *name != player);
                    let switched =
                        new_player.map(|name| t!("backup.switched", name = labels::player(&name)));
                    let report = paragraph([report(&merged), switched.unwrap_or_default()]);
                    match merged.ran_out_of_room || merged.damaged > 0 {
                        true => feedback.refuse(report),
                        false => feedback.confirm_kept(app, report),
                    }
                    is_report_new.set_value(true);
                    possible_matches.write().extend(merged.possible_matches);
                    imported_players.set(merged.added_for.into_keys().take(MOST_NAMED).collect());
                }
            }
        });
    });
    let erase = move || {
        app.erase_everything();
        possible_matches.set(Vec::new());
        imported_players.set(Vec::new());
        feedback.confirm(t!("backup.erased"));
    };
    let export = move || app.download_backup();
    view! {
        <Card heading=t!("backup.heading") look="span">
            <Note text=t!("backup.note") />
            <Actions>
                <Button label=t!("backup.export") on_click=export />
                <FileButton label=t!("backup.import") field=t!("backup.file") on_choose />
                <Button label=t!("backup.csv") on_click=move || history.with(Records::download_csv) />
                <Button label=t!("backup.erase") look="danger" on_click=move || is_asking.set(true) />
            </Actions>
            <div class="stack" id="import-report" tabindex="-1">
                <FeedbackLine feedback />
                <SamePerson pairs=possible_matches feedback />
                <Show when=move || possible_matches.read().is_empty()><SwitchOffer players=imported_players /></Show>
            </div>
            <Show when=move || is_asking.get()>
                <Confirm
                    heading=t!("backup.erase-question")
                    warning=t!("backup.erase-warning")
                    confirm=t!("backup.erase-confirm")
                    on_confirm=erase
                    on_close=move || is_asking.set(false)
                    beside=move || view! { <Button label=t!("backup.first") on_click=export /> }
                />
            </Show>
        </Card>
    }
}

/// Rounds that came in for someone else change nothing on this screen, and would seem to be lost.
#[component]
fn SwitchOffer(players: RwSignal<Vec<String>>) -> impl IntoView {
    let app = AppState::get();
    let button = move |name: String| {
        let label = t!("players.switch-to", name = labels::player(&name));
        let switch = move || {
            app.write(|device| players::switch_to(device, &name));
            page::arrive();
        };
        view! { <Button label on_click=switch /> }
    };
    move || {
        let mut others = players.get();
        // One may since have been joined to another.
        others.retain(|name| {
            !names::is_same(name, &app.player_name())
                && app.load(|storage| !Roster::load(storage).ids_of(name).is_empty())
        });
        (!others.is_empty())
            .then(|| view! { <Actions>{others.into_iter().map(button).collect_view()}</Actions> })
    }
}

fn refusal(error: ImportError) -> String {
    match error {
        ImportError::File(FileError::Unreadable) => t!("refusal.unreadable-file"),
        ImportError::File(FileError::TooLarge) => t!("backup.too-large", limit = MAX_BYTES >> 20),
        ImportError::File(FileError::NotUtf8) => t!("backup.not-utf8"),
        ImportError::Backup(BackupError::Truncated) => t!("backup.truncated"),
        ImportError::Backup(BackupError::Foreign) => t!("backup.foreign"),
        ImportError::Backup(BackupError::Newer) => t!("backup.newer"),
        ImportError::Backup(BackupError::Damaged { line }) => t!("backup.damaged", line = line),
    }
}

fn report(merged: &Merged) -> String {
    let Merged { rounds_in_file, rounds_added, lists_added, results_added, damaged, .. } = *merged;
    let has_other_news = lists_added + results_added + merged.work_added > 0;
    let rounds = t!("backup.rounds-added", added = rounds_added, count = rounds_in_file);
    let mut sentences = Vec::from_iter((rounds_in_file > 0 || !has_other_news).then_some(rounds));
    if !merged.ran_out_of_room && rounds_added + damaged < rounds_in_file {
        sentences.push(t!("backup.rest-were-here"));
    }
    for (name, &count) in merged.added_for.iter().take(MOST_NAMED) {
        sentences.push(t!("backup.added-for", count = count, name = labels::player(name)));
    }
    let others = merged.added_for.len().saturating_sub(MOST_NAMED);
    sentences.extend((others > 0).then(|| t!("backup.added-for-others", count = others)));
    sentences.extend((lists_added > 0).then(|| t!("backup.lists-added", count = lists_added)));
    sentences
        .extend((results_added > 0).then(|| t!("backup.results-added", count = results_added)));
    sentences.extend(
        (merged.work_added > 0).then(|| t!("backup.work-added", count = merged.work_added)),
    );
    sentences.extend((damaged > 0).then(|| t!("backup.left-out", count = damaged)));
    sentences.extend(merged.ran_out_of_room.then(|| t!("backup.full")));
    paragraph(sentences)
}
