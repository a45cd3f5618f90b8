//! The saved lists, under the editor.

use leptos::prelude::*;

use crate::browser::files;
use crate::records::lists::SavedList;
use crate::ui::components::controls::{Actions, Button, LinkButton};
use crate::ui::components::dialog::Confirm;
use crate::ui::components::page::Card;
use crate::ui::route::Route;
use crate::ui::text::{app, labels, lists as text};
use crate::words::list::{self, Entry};

/// In the form of the shipped packs, with a byte-order mark for Notepad and Excel.
pub fn download(name: &str, entries: &[Entry]) {
    let contents = format!("\u{feff}{}", list::write(Some(name), entries));
    files::download(&format!("{name}.txt"), "text/plain;charset=utf-8", &contents);
}

#[component]
pub fn ListShelf(lists: ReadSignal<Vec<SavedList>>, on_delete: Callback<String>) -> impl IntoView {
    let doomed = RwSignal::new(None::<SavedList>);
    let question = move || {
        doomed.get().map(|list| {
            view! {
                <Confirm
                    heading=text::delete_question(&list.name)
                    warning=text::DELETE_WARNING
                    confirm=app::DELETE
                    on_confirm=move || on_delete.run(list.id.clone())
                    on_close=move || doomed.set(None)
                />
            }
        })
    };
    let row = move |list: SavedList| {
        let spoken = |action: &str| format!("{action} {}", list.name);
        let [play, edit, save, delete] =
            [text::PLAY, text::EDIT, text::DOWNLOAD, app::DELETE].map(spoken);
        let (name, language, id) = (list.name.clone(), list.language, list.id.clone());
        let list = StoredValue::new(list);
        let download = move || {
            let list = list.read_value();
            download(&list.name, &list::parse(&list.text, language).unwrap_or_default().entries);
        };
        view! {
            <li>
                <p><b>{name}</b>" "<span class="note">{labels::language(language)}</span></p>
                <Actions>
                    <LinkButton label=text::PLAY spoken=play to=Route::PlayList(id.clone()) />
                    <LinkButton label=text::EDIT spoken=edit to=Route::EditList(id) look="quiet" />
                    <Button label=text::DOWNLOAD spoken=save look="quiet" on_click=download />
                    <Button label=app::DELETE spoken=delete look="quiet" on_click=move || doomed.set(Some(list.get_value())) />
                </Actions>
            </li>
        }
    };
    let shelf = move || {
        let lists = Some(lists.get()).filter(|lists| !lists.is_empty())?;
        Some(view! {
            <Card heading=text::SAVED_LISTS look="span">
                <ul class="rows">{lists.into_iter().map(row).collect_view()}</ul>
            </Card>
        })
    };
    view! { {shelf} {question} }
}
