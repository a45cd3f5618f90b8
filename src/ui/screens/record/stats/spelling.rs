//! The current player's spelling.

use crate::records::work::Work;
use crate::school::work::portfolio::Portfolio;
use crate::school::work::progress::SpellingSummary;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::meter::Meter;

/// Enough to show a half-term's trend.
const RECENT_LISTS: usize = 8;

#[component]
pub fn SpellingCard(portfolio: Memo<Portfolio>) -> impl IntoView {
    move || {
        let portfolio = portfolio.read();
        let SpellingSummary { lists, words, right, learnt, to_learn } = portfolio.summary();
        let figure = |(hook, label, value): (&'static str, String, usize)| {
            view! { <div data-testid=hook data-value=value><dt>{label}</dt><dd>{intl::number(value as f64)}</dd></div> }
        };
        let figures = [
            ("stat-lists", t!("stats.lists-finished"), lists),
            ("stat-words-tried", t!("stats.words-tried"), words),
            ("stat-words-right", t!("stats.right-first-time"), right),
            ("stat-words-learnt", t!("stats.words-learnt"), learnt),
        ];
        let row = |work: &&Work| {
            let (name, reached, goal) = (labels::list(&work.list.name), work.right(), work.tried());
            view! { <li><b translate="no">{name}</b> <Meter reached goal /> <span>{t!("class.right-of", count = goal, right = reached)}</span></li> }
        };
        let recent = portfolio
            .first_tries()
            .iter()
            .rev()
            .filter(|it| it.tried() > 0)
            .take(RECENT_LISTS)
            .map(row)
            .collect_view();
        (!portfolio.0.is_empty()).then(|| {
            view! {
                <Card heading=t!("stats.spelling") look="span">
                    {(words > 0).then(|| view! { <dl class="figures spelling-figures">{figures.map(figure)}</dl> })}
                    <ul class="rows marks">{recent}</ul>
                    <Actions>
                        {(to_learn > 0).then(|| view! { <LinkButton label=t!("tricky.to-learn", count = to_learn) to=Route::Tricky /> })}
                        <LinkButton label=t!("work.heading") to=Route::Work look="quiet" />
                    </Actions>
                </Card>
            }
        })
    }
}
