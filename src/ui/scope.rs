//! Work that ends with the component that started it.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::ev::{self, EventDescriptor};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser::clock;

/// A component's lifetime. Its signals die with it, and a task that touched them then would panic.
#[derive(Clone, Copy)]
pub struct Scope(StoredValue<()>);

impl Scope {
    pub fn here() -> Self {
        Self(StoredValue::new(()))
    }

    /// Runs `task` for as long as the component lives.
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    /// As `spawn`, but runs it up to its first wait at once, so a download overlaps the rendering.
    pub fn spawn_at_once(self, task: impl Future<Output = ()> + 'static) {
        let mut task = Box::pin(task);
        if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
            self.spawn_boxed(task);
        }
    }

    /// As `spawn`, but starts it in a later task, where the browser also compiles its code.
    pub fn spawn_later(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed_later(Box::pin(task));
    }

    fn spawn_boxed_later(self, task: Pin<Box<dyn Future<Output = ()>>>) {
        self.spawn(async {
            clock::breathe().await;
            task.await;
        });
    }

    fn spawn_boxed(self, mut task: Pin<Box<dyn Future<Output = ()>>>) {
        leptos::task::spawn_local(poll_fn(move |context| {
            if self.0.is_disposed() { Poll::Ready(()) } else { task.as_mut().poll(context) }
        }));
    }

    /// Runs `action` once the page shows the signals as they now stand.
    pub fn after_render(self, action: impl FnOnce() + 'static) {
        self.spawn(async {
            leptos::task::tick().await;
            action();
        });
    }
}

/// Listens on the window for as long as the component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Brings in a new view and focuses it, with a task for each step, because focus makes the browser
/// lay out whatever has just been built. A key that is pressed first hurries the steps that remain,
/// so that Tab starts from the right place.
pub fn hand_over(steps: Vec<Box<dyn FnOnce() + Send + Sync>>) {
    let (scope, steps) = (Scope::here(), StoredValue::new(steps.into_iter()));
    let take_step = move || {
        let step = steps.write_value().next();
        step.map(|step| step()).is_some()
    };
    scope.spawn_later(async move {
        while take_step() {
            clock::breathe().await;
        }
    });
    listen(ev::keydown, move |_| {
        scope.spawn_at_once(async move {
            while take_step() {
                leptos::task::tick().await;
            }
        });
    });
}

/// Follows `source` a task late. What depends on it then shares no task with the change itself,
/// and on a slow device no frame either.
pub fn a_task_behind<T: Clone + PartialEq + Send + Sync + 'static>(source: Memo<T>) -> Memo<T> {
    let (scope, follower) = (Scope::here(), RwSignal::new(source.get_untracked()));
    Effect::new(move || {
        source.track();
        scope.spawn_later(async move { follower.set(source.get_untracked()) });
    });
    Memo::new(move |_| follower.get())
}
