//! Export, import and erasure, at the foot of the statistics.

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::files::{self, ChosenFile};
use crate::browser::storage::Local;
use crate::records::backup::{self, Backup};
use crate::records::csv;
use crate::records::storage::erase_everything;
use crate::ui::components::controls::{Actions, Button, Feedback, FeedbackLine, Note};
use crate::ui::components::dialog::Confirm;
use crate::ui::components::fields::FileField;
use crate::ui::components::page::Card;
use crate::ui::history::LiveRecords;
use crate::ui::scope::Scope;
use crate::ui::store::Store;
use crate::ui::text::{app, backup as text, refusals};

pub fn export() {
    let name = format!("hangman-backup-{}.json", clock::today());
    files::download(&name, "application/json", &Backup::of(&Local).to_json());
}

async fn import(store: Store, file: ChosenFile) -> Result<String, String> {
    let bytes = file.bytes(backup::MAX_BYTES).await.ok_or(refusals::UNREADABLE_FILE)?;
    let backup = Backup::read(&bytes).map_err(text::refusal)?;
    let merged = store.write(|storage| backup.merge_into(storage));
    Local.ask_to_persist();
    let report = text::merged(merged);
    if merged.ran_out_of_room || merged.damaged > 0 { Err(report) } else { Ok(report) }
}

#[component]
pub fn BackupCard(live: LiveRecords) -> impl IntoView {
    let (store, scope, feedback) = (Store::get(), Scope::here(), Feedback::new());
    let export_csv = move || {
        let table = live.with(|it| csv::export(&it.history.rounds, &it.roster, app::GUEST));
        files::download(
            &format!("hangman-history-{}.csv", clock::today()),
            "text/csv;charset=utf-8",
            &table,
        );
    };
    let on_choose = Callback::new(move |file| {
        feedback.clear();
        scope.spawn(async move {
            match import(store, file).await {
                Ok(report) => feedback.confirm(report),
                Err(reason) => feedback.refuse(reason),
            }
            live.reload();
        });
    });
    let erase = move || {
        store.drop_held_rounds();
        store.end_sitting();
        store.write(erase_everything);
        feedback.confirm(text::ERASED);
        live.reload();
    };
    let is_asking = RwSignal::new(false);
    let question = move || {
        is_asking.get().then(|| {
            view! {
                <Confirm
                    heading=text::ERASE_QUESTION
                    warning=text::ERASE_WARNING
                    confirm=text::ERASE_CONFIRM
                    on_confirm=erase
                    on_close=move || is_asking.set(false)
                    beside=|| view! { <Button label=text::BACK_UP_FIRST on_click=export /> }
                />
            }
        })
    };
    view! {
        <Card heading=text::HEADING look="span">
            <Note text=text::NOTE />
            <Actions>
                <Button label=text::EXPORT on_click=export />
                <Button label=text::EXPORT_CSV on_click=export_csv />
                <Button label=text::ERASE look="quiet" on_click=move || is_asking.set(true) />
            </Actions>
            <FileField label=text::BACKUP_FILE on_choose />
            <FeedbackLine feedback />
            {question}
        </Card>
    }
}
