//! How the current player is getting on, as the coach works it out in its worker.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::device::Browser;
use crate::browser::{site, solver};
use crate::play::coaching::{self, Solver};
use crate::records::pars::Pars;
use crate::records::statistics::Rate;
use crate::records::statistics::trend::Trend;
use crate::records::storage::Area;
use crate::solver::Tip;

use super::history::HistoryState;

#[derive(Clone, PartialEq)]
pub enum Measuring {
    /// With how many of the rounds have a par so far.
    UnderWay(Rate),
    Done(Trend),
    Failed,
}

#[derive(Clone, Copy)]
pub struct CoachState {
    pub trend: RwSignal<Measuring>,
    pub tip: RwSignal<Option<Tip>>,
    pub retry: Trigger,
}

pub fn worker() -> Solver {
    Box::new(|language, request| Box::pin(solver::ask(language, request)))
}

impl CoachState {
    /// It starts again whenever the rounds or the player change.
    pub fn follow(history: HistoryState) -> Self {
        let starting = || Measuring::UnderWay(Rate::default());
        let (trend, tip, retry) = (RwSignal::new(starting()), RwSignal::new(None), Trigger::new());
        Effect::new(move || {
            retry.track();
            let rounds = history.with_own(|rounds| coaching::measured(&Browser, rounds));
            trend.set(starting());
            tip.set(None);
            spawn_local_scoped_with_cancellation(async move {
                let (solver, pars) = (worker(), Pars::load(&Area::Local, &site::app_folder()));
                let report =
                    |hits| trend.set(Measuring::UnderWay(Rate { hits, tries: rounds.len() }));
                let found = coaching::trend(&Browser, &solver, pars, &rounds, report).await;
                trend.set(found.map_or(Measuring::Failed, Measuring::Done));
                tip.set(coaching::tip(&solver, &rounds).await);
            });
        });
        Self { trend, tip, retry }
    }
}
