//! Playing, saving and sharing the list in the editor.

use crate::links::shared_list::LONGEST_WELCOME_LINK;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;
use crate::ui::text::refusals::DraftError;
use crate::ui::widgets::qr_code::QrCode;
use crate::ui::widgets::share::LinkField;

use super::cautions::Cautions;
use super::options::OptionFields;
use super::saved::download;

#[component]
pub fn UsesCard(draft: Draft) -> impl IntoView {
    let (app, feedback) = (AppState::get(), Feedback::new());
    // The inner `None` is a list too long for a link.
    let link = RwSignal::new(None::<Option<String>>);
    // A link that no longer matches the form would be sent by mistake.
    let form = Memo::new(move |_| draft.as_list());
    let attempted = StoredValue::new(None);
    Effect::new(move || {
        if attempted.read_value().as_ref() != Some(&*form.read()) {
            link.set(None);
            feedback.clear();
        }
    });

    let attempt = move |action: &dyn Fn() -> Result<(), DraftError>| {
        feedback.clear();
        action().unwrap_or_else(|reason| feedback.refuse(reason.to_string()));
        attempted.set_value(Some(form.get()));
        request_animation_frame(|| page::reveal(".outcome"));
    };
    let play =
        move || attempt(&|| draft.save().map(|list| location::go(&Route::PlayList(list.id))));
    let confirm_saved = move |name: &str| t!("lists.saved", name = labels::list(name));
    let save = move || {
        attempt(&|| draft.save().map(|it| feedback.confirm_kept(app, confirm_saved(&it.name))))
    };
    let save_as_new = move || {
        attempt(&|| {
            draft.save_as_new().map(|it| feedback.confirm_kept(app, confirm_saved(&it.name)))
        });
    };
    let save_file = move || {
        attempt(&|| {
            draft.checked().map(|(name, it)| {
                download(&name, draft.language.get(), draft.options.get(), &it.entries)
            })
        })
    };
    let make_link = move || {
        attempt(&|| {
            let route = draft.to_share()?.encode().map(Route::SharedList);
            link.set(Some(route.as_ref().map(location::link_to)));
            Ok(())
        });
    };

    let print = move || {
        attempt(&|| {
            let payload = draft.to_share()?.encode().ok_or(DraftError::TooLongToPrint)?;
            draft.keep_place();
            location::go(&Route::Print(payload));
            Ok(())
        });
    };

    let target = Memo::new(move |_| draft.target_name());
    let what_save_does = move || match target.get() {
        Some(name) => t!("lists.will-change", name = labels::list(&name)),
        None => t!("lists.will-add"),
    };
    view! {
        <Card heading=t!("lists.use-it") look="span">
            <OptionFields options=draft.options />
            <Cautions draft />
            <Show when=move || !draft.preview.read().doubts.is_empty()>
                <p class="doubt">{t!("lists.open-question")}</p>
            </Show>
            <Actions>
                <Button label=t!("lists.play") look="primary" on_click=play />
                <Button label=t!("lists.save") on_click=save />
                <Button label=t!("share.make-link") on_click=make_link />
                <Button label=t!("print.print") on_click=print />
                <Button label=t!("lists.download") on_click=save_file />
            </Actions>
            <div class="save-target">
                <p class="note">{what_save_does}</p>
                <Show when=move || target.read().is_some() && draft.has_changes()>
                    <Button label=t!("lists.save-as-new") look="quiet" on_click=save_as_new />
                </Show>
            </div>
            <div class="outcome stack">
                <FeedbackLine feedback />
                {move || link.get().map(|link| view! { <Shared link on_download=save_file /> })}
            </div>
        </Card>
    }
}

/// The link and its code or, as far as they will not do, the file.
#[component]
fn Shared(link: Option<String>, #[prop(into)] on_download: Callback<()>) -> impl IntoView {
    let code = link.as_deref().and_then(QrCode::of);
    let shortfall = match &link {
        None => Some(t!("lists.too-long-for-link")),
        Some(link) if link.len() > LONGEST_WELCOME_LINK => {
            Some(t!("lists.long-link", length = link.len(), limit = LONGEST_WELCOME_LINK))
        }
        Some(_) => code.is_none().then(|| t!("lists.too-long-for-code")),
    };
    let file_instead = |text| {
        view! {
            <Alert text />
            <Actions><Button label=t!("lists.download-instead") on_click=on_download /></Actions>
        }
    };
    view! {
        {link.map(|link| view! { <LinkField link /> })}
        {shortfall.map(file_instead)}
        {code.map(|code| code.view(t!("lists.qr-code")))}
    }
}
