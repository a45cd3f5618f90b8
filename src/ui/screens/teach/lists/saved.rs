//! The saved lists, beside the editor.

use crate::browser::files;
use crate::game::Language;
use crate::lists::import;
use crate::lists::options::{Activity, ListOptions};
use crate::records::deletion;
use crate::records::lists::SavedList;
use crate::school::list_editor::Editor;
use crate::ui::screens::prelude::*;
use crate::words::entry::Entry;

/// In the form of the shipped packs, with a byte-order mark for Notepad and Excel.
pub fn download(name: &str, language: Language, options: ListOptions, entries: &[Entry]) {
    let name = labels::list(name);
    let words = import::write(Some(&name), Some(language), entries);
    let contents = format!("\u{feff}{words}{}", options.file_comment());
    files::download(&format!("{name}.txt"), "text/plain;charset=utf-8", contents.as_bytes());
}

#[component]
pub fn SavedLists(lists: Memo<Vec<SavedList>>) -> impl IntoView {
    let (app, doomed) = (AppState::get(), RwSignal::new(None::<SavedList>));
    let question = move || {
        let list = doomed.get()?;
        let heading = t!("lists.delete-question", name = labels::list(&list.name));
        let delete = move || {
            app.store(|storage| deletion::delete_list(storage, &list.id));
            // The button that had focus goes with its row.
            request_animation_frame(page::arrive);
        };
        Some(view! {
            <Confirm heading warning=t!("lists.delete-warning") confirm=t!("app.delete") on_confirm=delete on_close=move || doomed.set(None) />
        })
    };
    let rows =
        move || lists.get().into_iter().map(|list| view! { <Row list doomed /> }).collect_view();
    view! {
        <Show when=move || !lists.read().is_empty()>
            <Card heading=t!("lists.saved-lists") look="span"><ul class="rows">{rows}</ul></Card>
        </Show>
        {question}
    }
}

#[component]
fn Row(list: SavedList, doomed: RwSignal<Option<SavedList>>) -> impl IntoView {
    let (name, id, language) = (labels::list(&list.name), list.id.clone(), list.language);
    let list = StoredValue::new(list);
    let save_file = move || {
        let list = list.read_value();
        download(&list.name, language, list.options.unwrap_or_default(), &list.entries());
    };
    let activity = list.read_value().options.unwrap_or_default().activity;
    let mut facts = vec![labels::language(language)];
    facts.extend((activity == Activity::Spelling).then(|| labels::activity(activity)));
    facts.extend(
        AppState::get()
            .read(|device| Editor::For(id.clone()).unsaved(device).is_some())
            .then(|| t!("lists.has-unsaved-edits")),
    );
    let title =
        view! { <p><b>{name.clone()}</b> " " <span class="note">{facts.join(" · ")}</span></p> };
    view! {
        <li>
            {title}
            <Actions>
                <LinkButton label=t!("lists.play") spoken=t!("lists.play-named", name = &name) to=Route::PlayList(id.clone()) />
                <LinkButton label=t!("lists.edit") spoken=t!("lists.edit-named", name = &name) to=Route::EditList(id) look="quiet" />
                <Button label=t!("lists.download") spoken=t!("lists.download-named", name = &name) look="quiet" on_click=save_file />
                <Button label=t!("app.delete") spoken=t!("lists.delete-named", name = &name) look="quiet" on_click=move || doomed.set(Some(list.get_value())) />
            </Actions>
        </li>
    }
}
