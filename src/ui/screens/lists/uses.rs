//! Playing, saving and sharing the list in the editor.

use leptos::prelude::*;

use crate::browser::location;
use crate::links::route::Route;
use crate::records::lists::ListOptions;
use crate::scene::Scene;
use crate::ui::state::list_draft::Draft;
use crate::ui::text::labels;
use crate::ui::widgets::controls::{Actions, Alert, Button, Feedback, FeedbackLine};
use crate::ui::widgets::fields::Select;
use crate::ui::widgets::options::{RulesOption, RulesSelect, SceneOption, scene_choices};
use crate::ui::widgets::page::Card;
use crate::ui::widgets::qr_code::QrCode;
use crate::ui::widgets::share::LinkField;

use super::saved::download;

#[component]
pub fn UsesCard(draft: Draft) -> impl IntoView {
    let feedback = Feedback::new();
    // The inner `None` is a list too long for a link.
    let link = RwSignal::new(None::<Option<String>>);
    // A link that no longer matches the form would be sent by mistake.
    Effect::new(move || {
        draft.words.track();
        draft.name.track();
        draft.language.track();
        draft.options_in_force();
        link.set(None);
        feedback.clear();
    });

    let attempt = move |action: &dyn Fn() -> Result<(), String>| {
        feedback.clear();
        action().unwrap_or_else(|reason| feedback.refuse(reason));
    };
    let play =
        move || attempt(&|| draft.save().map(|list| location::go(&Route::PlayList(list.id))));
    let save = move || {
        attempt(&|| {
            draft
                .save()
                .map(|it| feedback.confirm(t!("lists.saved", name = labels::list(&it.name))))
        });
    };
    let save_file =
        move || attempt(&|| draft.checked().map(|(name, it)| download(&name, &it.entries)));
    let make_link = move || {
        attempt(&|| {
            let route = draft.to_share()?.encode().map(Route::SharedList);
            link.set(Some(route.as_ref().map(location::link_to)));
            Ok(())
        });
    };
    let shared = move || {
        Some(match link.get()? {
            Some(link) => view! { <LinkField link=link.clone() /> <QrCode link /> }.into_any(),
            None => view! { <Alert text=t!("lists.too-long-for-link") /> }.into_any(),
        })
    };
    let players_options = || view! { <div class="stack"><RulesOption /></div> <SceneOption /> };
    view! {
        <Card heading=t!("lists.use-it") look="span">
            <div class="field-row">
                <Show when=move || draft.options.read().is_some() fallback=players_options>
                    <OwnOptions draft />
                </Show>
            </div>
            <Actions>
                <Button label=t!("lists.play") look="primary" on_click=play />
                <Button label=t!("lists.save") on_click=save />
                <Button label=t!("share.make-link") on_click=make_link />
                <Button label=t!("lists.download") on_click=save_file />
                <Show when=move || draft.id.read().is_some()>
                    <Button label=t!("lists.another") look="quiet" on_click=move || draft.start_afresh() />
                </Show>
            </Actions>
            <FeedbackLine feedback />
            {shared}
        </Card>
    }
}

#[component]
fn OwnOptions(draft: Draft) -> impl IntoView {
    let options = move || draft.options_in_force();
    let set_rules = move |rules| draft.options.set(Some(ListOptions { rules, ..options() }));
    let set_scene = move |id: String| {
        let scene = Scene::from_id(&id).unwrap_or_default();
        draft.options.set(Some(ListOptions { scene, ..options() }));
    };
    let scene = Signal::derive(move || options().scene.id().to_owned());
    view! {
        <RulesSelect rules=Signal::derive(move || options().rules) on_change=set_rules />
        <Select label=t!("choice.scene") choices=scene_choices() value=scene on_change=set_scene />
    }
}
