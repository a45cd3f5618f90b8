//! Saving and opening the class file, and whether this browser can be trusted with the class.

use leptos::task::spawn_local_scoped_with_cancellation;

use crate::records::register::Class;
use crate::records::results::PupilResult;
use crate::school::class::week;
use crate::ui::screens::prelude::*;
use crate::ui::text::backups;
use crate::ui::widgets::fields::FileButton;

#[component]
pub fn ClassFileCard() -> impl IntoView {
    let (app, feedback) = (AppState::get(), Feedback::new());
    let has_class = Memo::new(move |_| {
        app.load(|storage| PupilResult::is_any_here(storage) || !Class::all(storage).is_empty())
    });
    let last = Memo::new(move |_| app.load(week::last_export));
    let is_unsaved = Memo::new(move |_| {
        has_class.get() && last.get().is_none_or(|(_, has_changed)| has_changed)
    });
    let saved = move || match last
        .get()
        .map(|(day, has_changed)| (intl::date(day, DateStyle::Short), has_changed))
    {
        None => t!("class-file.never"),
        Some((date, true)) => t!("class-file.changed", date = date),
        Some((date, false)) => t!("class-file.saved", date = date),
    };
    let risk = move || match app.will_browser_keep_class().filter(|_| has_class.get())? {
        true => Some(view! { <p class="note">{t!("class-file.kept")}</p> }),
        false => Some(
            view! { <p class=if is_unsaved.get() { "doubt" } else { "note" }>{t!("class-file.at-risk")}</p> },
        ),
    };
    let save = move |_| {
        app.download_class_file();
        // A browser that has refused may agree once the site has been used more.
        if app.will_browser_keep_class() != Some(true) {
            app.ask_to_keep_class();
        }
    };
    let on_choose = Callback::new(move |mut files: Vec<_>| {
        let Some(file) = files.pop() else { return };
        feedback.clear();
        spawn_local_scoped_with_cancellation(async move {
            match app.import_backup(file).await {
                Err(error) => feedback.refuse(backups::refusal(error)),
                Ok(merged) if merged.ran_out_of_room || merged.damaged > 0 => {
                    feedback.refuse(backups::report(&merged))
                }
                Ok(merged) => feedback.confirm_kept(app, backups::report(&merged)),
            }
        });
    });
    view! {
        <Card heading=t!("class-file.heading") look="span class-file">
            <p>{t!("class-file.about")} " " <b>{saved}</b></p>
            {risk}
            <Actions>
                <button type="button" id="save-class-file" class="button" class:primary=is_unsaved on:click=save>{t!("class-file.save")}</button>
                <FileButton label=t!("class-file.open") field=t!("class-file.heading") on_choose />
            </Actions>
            <FeedbackLine feedback />
        </Card>
    }
}
