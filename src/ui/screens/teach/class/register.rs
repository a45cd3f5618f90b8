//! Writing and mending the register.

use crate::records::register::{Class, Member};
use crate::school::class::filing;
use crate::school::class::register::{self, Register, RegisterError};
use crate::ui::screens::prelude::*;

use super::parts::{ClassLinks, class_name, refusal};

/// In place of a class's id.
const NEW: &str = "new";

#[component]
pub fn RegisterScreen() -> impl IntoView {
    let (app, chosen, feedback) = (AppState::get(), remembered("class"), Feedback::new());
    let register = Memo::new(move |_| app.load(Register::load));
    let class = Memo::new(move |_| {
        let (register, chosen) = (register.read(), chosen.read());
        register
            .classes
            .iter()
            .find(|it| it.id == *chosen)
            .or(register.classes.first().filter(|_| *chosen != NEW))
            .cloned()
    });
    let id = Memo::new(move |_| class.read().as_ref().map(|it| it.id.clone()));
    let (name, pupils) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    Effect::watch(
        move || id.get(),
        move |_, _, _| name.set(class.get_untracked().unwrap_or_default().name),
        true,
    );

    let namesakes = RwSignal::new(Vec::new());
    let offer = move |name: String| {
        let label = t!("register.add-namesake", name = &name);
        let add = move || {
            namesakes.write().retain(|it| *it != name);
            match app.write(|device| {
                register::add_namesake(device, &class.get().unwrap_or_default(), &name)
            }) {
                Ok(()) => feedback.confirm_kept(app, t!("register.added", count = 1)),
                Err(error) => feedback.refuse(refusal(error)),
            }
            page::focus("#pupils");
        };
        view! { <Button label on_click=add /> }
    };
    let save = move || {
        let saved = register::names_in(&pupils.read()).and_then(|names| {
            let typed = names.len();
            namesakes.set(register::possible_namesakes(&class.get().unwrap_or_default(), &names));
            let (class, added) = app.write(|device| {
                register::save_class(device, id.get().as_deref(), &name.read(), names)
            })?;
            Ok((class, added, typed - added))
        });
        let Ok((class, added, known)) = saved.inspect_err(|&error| feedback.refuse(refusal(error)))
        else {
            return;
        };
        app.store(filing::settle);
        let known = (known > 0).then(|| t!("class.already-here", count = known));
        feedback.confirm_kept(
            app,
            paragraph([
                t!("register.saved"),
                t!("register.added", count = added),
                known.unwrap_or_default(),
            ]),
        );
        pupils.set(String::new());
        chosen.set(class.id);
    };
    let picker = move || {
        let choices: Vec<_> =
            register.read().classes.iter().map(|it| choice(&it.id, class_name(it))).collect();
        let choose = move |id| {
            feedback.clear();
            namesakes.set(Vec::new());
            chosen.set(id);
        };
        (!choices.is_empty()).then(|| {
            let choices = [choices, vec![choice(NEW, t!("register.new-class"))]].concat();
            view! { <Select label=t!("register.class") choices value=Signal::derive(move || id.get().unwrap_or(NEW.to_owned())) on_change=choose /> }
        })
    };
    view! {
        <Page heading=t!("register.heading") look="wide class">
            <ClassLinks />
            <div class="card">
                {picker}
                <Form submit=t!("register.save") on_submit=save>
                    <TextField label=t!("register.class-name") text=name placeholder=t!("register.class-example") />
                    <div class="field">
                        <label for="pupils">{t!("register.pupils")}</label>
                        <textarea id="pupils" dir="auto" spellcheck="false" rows=move || if id.read().is_some() { 3 } else { 9 } aria-describedby="pupils-note" bind:value=pupils />
                    </div>
                    <p class="note" id="pupils-note">{move || if id.read().is_some() { t!("register.add-more") } else { t!("register.about") }}</p>
                </Form>
                <FeedbackLine feedback />
                {move || (!namesakes.read().is_empty()).then(|| view! { <Actions>{namesakes.get_untracked().into_iter().map(offer).collect_view()}</Actions> })}
            </div>
            <Show when=move || id.read().is_some()><Members class register /></Show>
        </Page>
    }
}

#[component]
fn Members(class: Memo<Option<Class>>, register: Memo<Register>) -> impl IntoView {
    let (app, opened, is_deleting) = (AppState::get(), RwSignal::new(None), RwSignal::new(false));
    let class = Signal::derive(move || class.get().unwrap_or_default());
    let label =
        move |id: &str| register.read().pupil(id).map(|it| it.label.clone()).unwrap_or_default();
    let row = move |id: String| {
        let id = StoredValue::new(id);
        let pupil = Memo::new(move |_| {
            class
                .read()
                .pupils
                .iter()
                .find(|it| it.id == *id.read_value())
                .cloned()
                .unwrap_or_default()
        });
        view! {
            <li>
                <p>
                    <a href=Route::Pupil(id.get_value()).fragment() translate="no">{move || label(&id.read_value())}</a>
                    " " <span class="note">{move || pupil.read().has_left.then(|| t!("register.left"))}</span>
                </p>
                <button type="button" class="button quiet" aria-label=move || t!("lists.edit-named", name = label(&id.read_value())) on:click=move |_| opened.set(Some(pupil.get()))>{t!("lists.edit")}</button>
            </li>
        }
    };
    let has_namesakes = move || class.read().present().any(|it| label(&it.id) != it.name);
    let delete = move || {
        app.store(|storage| class.get().delete(storage));
        request_animation_frame(page::arrive);
    };
    view! {
        <section class="card">
            <h2>{move || t!("class.pupils", count = class.read().present().count())}</h2>
            <Actions><a class="button" href=move || Route::Cards(class.get().id).fragment()>{t!("cards.heading")}</a></Actions>
            <Show when=has_namesakes><p class="doubt">{t!("register.namesakes")}</p></Show>
            <ul class="rows members"><For each=move || Vec::from_iter(class.get().pupils.into_iter().map(|it| it.id)) key=Clone::clone children=row /></ul>
            <Actions><Button label=t!("register.delete") look="quiet" on_click=move || is_deleting.set(true) /></Actions>
            {move || opened.get().map(|pupil| view! { <MemberDialog pupil on_close=move || opened.set(None) /> })}
            <Show when=move || is_deleting.get()>
                <Confirm heading=t!("lists.delete-question", name = class_name(&class.read())) warning=t!("register.delete-warning") confirm=t!("app.delete") on_confirm=delete on_close=move || _ = is_deleting.try_set(false) />
            </Show>
        </section>
    }
}

#[component]
fn MemberDialog(pupil: Member, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (app, feedback) = (AppState::get(), Feedback::new());
    let (name, has_left) = (RwSignal::new(pupil.name.clone()), RwSignal::new(pupil.has_left));
    let save = move || {
        let changed: Result<(), RegisterError> = app.write(|device| {
            register::change_pupil(device, &pupil.id, &name.read(), has_left.get())
        });
        app.store(filing::settle);
        changed.map_or_else(|error| feedback.refuse(refusal(error)), |()| on_close.run(()));
    };
    view! {
        <Dialog heading=name.get_untracked() on_close>
            <Form submit=t!("players.save") on_submit=save>
                <TextField label=t!("players.name") text=name autofocus=true />
                <Checkbox label=t!("register.has-left") checked=has_left on_change=move |it| has_left.set(it) />
                <Note text=t!("register.change-note") />
                <FeedbackLine feedback />
            </Form>
        </Dialog>
    }
}
