//! Slips to cut out and take home, each with the words and the QR code.

use crate::play::word_list::WordList;
use crate::school::slips::{self, SlipContents};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::qr_code::QrCode;

pub fn sheet(list: &WordList, code: Option<&QrCode>) -> AnyView {
    let (title, caption, language) = (labels::list(&list.name), t!("print.slip"), list.language);
    let activity = list.options.unwrap_or_default().activity;
    let lines = Vec::from_iter(list.entries.iter().map(|entry| slips::line(entry, activity)));
    let slip =
        SlipContents { title: &title, lines: &lines, code: code.map(|it| (it.side(), &*caption)) };
    let Some(layout) = slip.layout() else {
        return view! { <Alert text=t!("print.too-long-for-slips") /> }.into_any();
    };
    let code = layout.code_side.and(code);
    let slip = |_| {
        view! {
            <div dir=language.direction()>
                {code.map(|it| it.view(t!("lists.qr-code")))}
                <div class="text">
                    <b><bdi>{title.clone()}</bdi></b>
                    <ul lang=language.code() translate="no">{lines.iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view()}</ul>
                    {code.map(|_| view! { <p><bdi>{caption.clone()}</bdi></p> })}
                </div>
            </div>
        }
    };
    view! {
        {code.is_none().then(|| view! { <Note text=t!("print.slips-without-code") /> })}
        <section
            class="sheet slips"
            style=("--across", layout.across.to_string())
            style=("--down", layout.down.to_string())
            style=("--columns", layout.columns.to_string())
            style=("--side-in-tenths", ((10.0 * layout.code_side.unwrap_or(0.0)) as usize).to_string())
        >
            {(0..layout.count()).map(slip).collect_view()}
        </section>
    }
    .into_any()
}
