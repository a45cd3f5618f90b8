//! Choosing a file of words, and its encoding.

use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::files::ChosenFile;
use crate::lists::encoding::{self, Encoding};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;
use crate::ui::widgets::fields::FileField;

#[component]
pub fn WordFileFields(draft: Draft, #[prop(into)] before_import: Callback<()>) -> impl IntoView {
    let (file, owner) = (draft.file, StoredValue::new(Owner::current()));
    // The task belongs to this component, since the button that began it goes when it is pressed.
    let import = Callback::new(move |chosen: ChosenFile| {
        before_import.run(());
        let start = || spawn_local_scoped_with_cancellation(draft.import(chosen));
        owner.get_value().unwrap_or_default().with(start);
    });
    let on_choose = Callback::new(move |chosen| {
        file.expect_another_file();
        import.run(chosen);
    });
    let read_in =
        move |encoding| file.choose_encoding(encoding).into_iter().for_each(|it| import.run(it));
    let select =
        move |name: String| encoding::ALL.into_iter().filter(|it| *it == name).for_each(read_in);
    let offer = move |encoding: Encoding| {
        let accept = move || {
            page::focus("#words");
            read_in(encoding);
        };
        view! { <Button label=t!("lists.read-in", encoding = labels::encoding(encoding)) on_click=accept /> }
    };
    let offers = move || {
        encoding::others_to_try(file.encoding.get(), draft.language.get()).map(offer).collect_view()
    };
    view! {
        <FileField label=t!("lists.word-file") on_choose />
        <Select
            label=t!("lists.encoding")
            choices=encoding::ALL.map(|it| choice(it, labels::encoding(it))).to_vec()
            value=Signal::derive(move || file.encoding.get().to_owned())
            on_change=select
        />
        {move || draft.complaint.get().map(|text| view! { <Alert text /> })}
        <Show when=move || file.is_undecoded.get()><Actions>{offers}</Actions></Show>
    }
}
