//! Taking in many result links at once.

use leptos::ev::ClipboardEvent;

use crate::browser::events::{self, MAX_SHOWN_BYTES};
use crate::records::results::PupilResult;
use crate::school::class::intake::{self, Intake, MAX_PASTED_BYTES};
use crate::ui::screens::prelude::*;

/// More would bury the rest of the report.
const MOST_EXPLAINED: usize = 5;

#[component]
pub(super) fn IntakeCard(on_filed: Callback<PupilResult>) -> impl IntoView {
    let (app, text, feedback) = (AppState::get(), RwSignal::new(String::new()), Feedback::new());
    let take_in = move |pasted: &str| {
        if pasted.len() > MAX_PASTED_BYTES {
            return feedback.refuse(t!("class.paste-too-large", limit = MAX_PASTED_BYTES >> 20));
        }
        let intake = app.file_results(|storage| intake::take_in(storage, pasted));
        if intake == Intake::default() {
            feedback.refuse(t!("class.no-links"));
        } else if tell(app, intake, feedback, on_filed) {
            // Otherwise it stays, since some of it has not gone in.
            text.set(String::new());
        }
    };
    // So much would stall the page if it went into the box.
    let paste = move |event: ClipboardEvent| {
        if let Some(all) = events::text_after_paste(&event).filter(|it| it.len() > MAX_SHOWN_BYTES)
        {
            event.prevent_default();
            take_in(&all);
        }
    };
    view! {
        <Card heading=t!("class.add")>
            <Form submit=t!("class.add") on_submit=move || take_in(&text.get())>
                <Note text=t!("class.add-note") />
                <div class="field">
                    <label for="result-links">{t!("class.links")}</label>
                    <textarea id="result-links" rows="4" spellcheck="false" bind:value=text on:paste=paste />
                </div>
            </Form>
            <FeedbackLine feedback />
        </Card>
    }
}

/// Reports an intake, and gives whether all of it is safely filed.
pub(super) fn tell(
    app: AppState,
    intake: Intake,
    feedback: Feedback,
    on_filed: Callback<PupilResult>,
) -> bool {
    let is_whole = intake.refused.is_empty() && intake.without_room == 0;
    if is_whole {
        feedback.confirm_kept(app, report(&intake))
    } else {
        feedback.refuse(report(&intake))
    }
    intake.last.into_iter().for_each(|result| on_filed.run(result));
    is_whole && !app.is_storage_blocked()
}

fn report(Intake { added, already_here, without_room, refused, .. }: &Intake) -> String {
    let mut sentences = vec![t!("class.added", count = *added)];
    sentences.extend((*already_here > 0).then(|| t!("class.already-here", count = *already_here)));
    sentences.extend((*without_room > 0).then(|| t!("class.without-room", count = *without_room)));
    sentences.extend((!refused.is_empty()).then(|| t!("class.refused", count = refused.len())));
    for &(line, error) in refused.iter().take(MOST_EXPLAINED) {
        sentences.push(t!("class.refused-line", line = line, reason = refusals::link(error)));
    }
    paragraph(sentences)
}
