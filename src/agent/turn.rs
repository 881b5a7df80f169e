//! The loop: ask the model, run its calls, and ask again until it is done.

use super::budget::Budget;
use super::history::{self, Source};
use super::rut::Rut;
use super::{Event, Input, Listener, Session, Status, prompt};
use crate::approval::Answer;
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::provider::{Failure, Message, Progress, Reply, Stop};
use crate::sys::{interrupt, signal};
use crate::term::Card;
use crate::transcript::Transcript;
use crate::workspace::Summary;
use crate::{json, redact};

pub(super) struct Turn<'a> {
    pub session: &'a mut Session,
    pub transcript: Transcript,
    pub listen: Listener<'a>,
    pub budget: Budget,
    pub rut: Rut,
}

impl<'a> Turn<'a> {
    /// Does `work` between a `start` and a `done` event, however it ends.
    pub fn run(
        session: &'a mut Session,
        label: &str,
        listen: Listener<'a>,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let _catching = signal::catch();
        let budget = Budget::start(&session.setup.settings, &session.setup.state)?;
        let transcript = match session.transcript.take() {
            Some(transcript) => transcript,
            None => Transcript::create(&session.chats()?, label)?,
        };
        let mut turn = Self { session, transcript, listen, budget, rut: Rut::default() };
        let worked = turn.begin(label).and_then(|()| work(&mut turn));
        let ended = turn.end(worked.as_ref().err());
        turn.session.transcript = Some(turn.transcript);
        worked.and(ended)
    }

    pub fn answer(&mut self, input: Input) -> Result<()> {
        self.brief_model()?;
        if let Some(bench) = self.session.setup.bench.as_ref().filter(|_| input.has_context()) {
            // This teaches the redactor the project's secrets.
            bench.tree.protected()?;
        }
        self.add(Source::Person, input.into_message())?;
        self.proceed()
    }

    pub fn proceed(&mut self) -> Result<()> {
        loop {
            while let Some((call, arguments)) = self.session.history.next_call() {
                self.check_limits(self.budget.overtime())?;
                self.call(&call, arguments)?;
            }
            self.pass_on_notes()?;
            let overrun = self.budget.overrun()?.or_else(|| self.rut.take_finding());
            self.check_limits(overrun)?;
            let Some(reply) = self.request()? else { continue };
            let ending = reply.calls.is_empty().then(|| (reply.stop, reply.text.clone()));
            self.add(Source::Model, Message::Assistant(reply))?;
            self.budget.require_known_cost()?;
            if let Some((stop, text)) = ending {
                return self.finish(stop, &text);
            }
        }
    }

    /// `None` if the request has to be made again: it was too long, or the turn's time ran out.
    fn request(&mut self) -> Result<Option<Reply>> {
        self.make_room()?;
        self.budget.count_step();
        (self.listen)(&Event::Waiting);
        let (outcome, partial) = self.stream();
        match outcome {
            Ok(reply) => {
                self.budget.charge(reply.usage)?;
                let warning = self.session.window.observe(&self.session.conversation, &reply);
                warning.map_or(Ok(()), |warning| self.notice(&warning))?;
                Ok(Some(reply))
            }
            Err(Failure::ContextOverflow { window, error }) => {
                self.session.window.overflowed(window, &self.session.conversation);
                let hint = "Send less, or use a model or server setting with a larger window.";
                if self.compact()? { Ok(None) } else { Err(error.hint(hint)) }
            }
            Err(Failure::Other(_)) if self.budget.overtime().is_some() => Ok(None),
            Err(Failure::Other(error)) => {
                if !partial.is_empty() && error.exit == Exit::Interrupted {
                    let reply = Reply { text: partial, stop: Stop::CutOff, ..Reply::default() };
                    self.add(Source::Model, Message::Assistant(reply))?;
                }
                Err(error)
            }
        }
    }

    /// Also returns the text so far, which is all that is left of an interrupted reply.
    fn stream(&mut self) -> (std::result::Result<Reply, Failure>, String) {
        let Self { session, listen, budget, .. } = self;
        let (mut shown, mut charged, deadline) = (Shown::default(), Ok(()), budget.deadline());
        let mut hear = |progress: Progress| match progress {
            Progress::Spent(usage) => charged = budget.charge(usage),
            Progress::Reasoning(piece) => {
                show(listen, Event::Reasoning, shown.reasoning.push(piece))
            }
            Progress::Text(piece) => {
                shown.so_far.push_str(piece);
                show(listen, Event::Reasoning, shown.reasoning.finish());
                show(listen, Event::Token, shown.text.push(piece));
            }
            Progress::Retry { attempt, wait, cause } => {
                shown = Shown::default();
                listen(&Event::Retry { attempt, wait, reason: redact::all(&cause.message).into() });
            }
        };
        let outcome = session.setup.model.complete(&session.conversation, deadline, &mut hear);
        show(listen, Event::Reasoning, shown.reasoning.finish());
        show(listen, Event::Token, shown.text.finish());
        (charged.map_err(Failure::Other).and(outcome), shown.so_far)
    }

    fn finish(&mut self, stop: Stop, text: &str) -> Result<()> {
        match stop {
            Stop::Done => {
                (self.listen)(&Event::Final(redact::all(text).into()));
                Ok(())
            }
            Stop::CutOff => {
                let error = Exit::Failure.error("the model's reply was cut off");
                Err(error.hint("Raise max_output_tokens, or run `belay chat -c go on`."))
            }
            Stop::Blocked => Err(Exit::Denied.error("the provider blocked the model's reply")),
        }
    }

    /// Ends the turn at an interrupt, or at a limit unless a person lets it go on.
    fn check_limits(&mut self, reached: Option<String>) -> Result<()> {
        if interrupt::is_raised() {
            return Err(Error::interrupted());
        }
        let Some(reason) = reached else { return Ok(()) };
        let card =
            Card { title: "Go on past a limit".into(), body: reason.clone(), ..Card::default() };
        (self.listen)(&Event::Asking);
        let goes_on = self.session.setup.approver.ask(&card)? == Answer::Yes;
        self.log(json! { "type": "limit", "reason": &reason, "lifted_by_person": goes_on })?;
        if !goes_on {
            let hint = format!("To go on: belay chat --chat {} PROMPT", self.transcript.id());
            return Err(Exit::Stopped.error(format!("stopped: {reason}")).hint(hint));
        }
        self.budget.renew()
    }

    fn begin(&mut self, label: &str) -> Result<()> {
        let Status { model, mode, sandbox, .. } = self.session.status();
        let (chat_id, mode, sandbox) = (self.transcript.id().into(), mode.name(), sandbox.name());
        self.report(Event::Start { chat_id, model, mode: mode.into(), sandbox: sandbox.into() })?;
        let Some(bench) = &self.session.setup.bench else { return Ok(()) };
        let rewound = bench.tree.begin_turn(self.transcript.id(), label)?;
        self.session.notes.extend(rewound);
        Ok(())
    }

    fn end(&mut self, failure: Option<&Error>) -> Result<()> {
        let setup = &mut self.session.setup;
        let changes = setup.bench.as_mut().map_or(Ok(Summary::default()), |bench| {
            if setup.is_one_turn {
                bench.jobs.stop_all();
            }
            bench.tree.end_turn()
        });
        let spent = self.budget.spent();
        self.session.spent = self.session.spent.and(spent);
        let done = |hash| Event::Done { spent, changes: changes.clone().unwrap_or_default(), hash };
        let error = failure.map(|error| error.to_json()["error"].map_strings(&redact::all));
        let record = done(String::new()).to_json().unwrap_or_default().with("error", error);
        let is_waiting = self.session.history.waiting().is_some();
        let logged = self.log(record).and_then(|()| self.transcript.settle(is_waiting));
        (self.listen)(&done(self.transcript.chain().hash.clone()));
        logged.and(changes.map(drop))
    }

    /// Every call needs a result. One that may have run is never run again.
    pub fn close_open_calls(&mut self) -> Result<()> {
        while let Some(record) = self.session.history.closing_result() {
            self.log(record)?;
        }
        Ok(())
    }

    /// Gives the model what it needs before anything new from the person.
    pub fn brief_model(&mut self) -> Result<()> {
        self.close_open_calls()?;
        if self.session.history.messages.is_empty() {
            let instructions = self.instructions();
            self.tell(&instructions)?;
        }
        self.pass_on_notes()
    }

    /// Every call must have its result first.
    fn pass_on_notes(&mut self) -> Result<()> {
        let notes = std::mem::take(&mut self.session.notes).join("\n");
        self.tell(&notes)
    }

    pub fn instructions(&mut self) -> String {
        let Session { setup, window, .. } = &mut *self.session;
        let limit = |wanted| window.share_for(wanted, &setup.model);
        setup.bench.as_ref().map(|bench| prompt::instructions(bench, limit)).unwrap_or_default()
    }

    pub fn tell(&mut self, text: &str) -> Result<()> {
        let message = Message::User { text: text.into(), images: Vec::new() };
        if text.is_empty() { Ok(()) } else { self.add(Source::Belay, message) }
    }

    fn add(&mut self, source: Source, message: Message) -> Result<()> {
        self.log(history::message_record(source, &message))
    }

    pub fn notice(&mut self, text: &str) -> Result<()> {
        self.report(Event::Notice(redact::all(text).into()))
    }

    /// Logs an event, and only then shows it.
    pub fn report(&mut self, event: Event) -> Result<()> {
        event.to_json().map_or(Ok(()), |record| self.log(record))?;
        (self.listen)(&event);
        Ok(())
    }

    /// The history changes only through the transcript, so a resumed chat is the same chat.
    pub fn log(&mut self, record: Value) -> Result<()> {
        let record = self.transcript.append(record)?;
        let Session { history, conversation, .. } = &mut *self.session;
        let known = history.messages.len();
        history.apply(&record)?;
        history.messages.iter().skip(known).for_each(|message| conversation.push(message));
        Ok(())
    }
}

/// A reply on its way to the listener. A secret can be split between its pieces.
#[derive(Default)]
struct Shown {
    text: redact::Stream,
    reasoning: redact::Stream,
    so_far: String,
}

fn show(listen: Listener, event: fn(String) -> Event, piece: String) {
    if !piece.is_empty() {
        listen(&event(piece));
    }
}
