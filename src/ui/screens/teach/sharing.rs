//! A list's link, its QR code, its code for a school's page, and its file.

use crate::browser::files;
use crate::links::shared_list::{LONGEST_WELCOME_LINK, embed_code};
use crate::lists::download;
use crate::lists::list::List;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::qr_code::QrCode;
use crate::ui::widgets::share::LinkField;

/// With a byte-order mark for Notepad and Excel.
pub fn save_file(list: List) {
    let list = List { name: labels::list(&list.name), ..list };
    let contents = format!("\u{feff}{}", download::text_of(&list));
    files::download(&format!("{}.txt", list.name), "text/plain;charset=utf-8", contents.as_bytes());
}

/// The link and its code or, as far as they will not do, the file.
#[component]
pub fn Shared(link: Option<String>, #[prop(into)] on_download: Callback<()>) -> impl IntoView {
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
    let embed = link.as_deref().map(|link| {
        let code = embed_code(link, &t!("lists.untitled"));
        view! {
            <details class="more">
                <summary>{t!("lists.embed")}</summary>
                <div class="stack"><Note text=t!("lists.embed-note") /> <LinkField link=code label=t!("lists.embed-code") /></div>
            </details>
        }
    });
    view! {
        {link.map(|link| view! { <LinkField link /> })}
        {shortfall.map(file_instead)}
        {code.map(|code| code.view(t!("lists.qr-code")))}
        {embed}
    }
}
