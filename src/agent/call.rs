//! The one path of every tool call: propose, decide, ask, checkpoint, decide again, act, redact.

use std::time::{Duration, Instant};

use super::turn::Turn;
use super::{Event, prompt};
use crate::approval::pending::{self, Pending};
use crate::approval::{Approved, Outcome as Settled};
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::policy::{Action, Decision, Mode, Verdict};
use crate::provider::ToolCall;
use crate::term::Card;
use crate::tools::{self, Call, Outcome, Workbench};
use crate::workspace::spell;
use crate::{clock, json, redact};

/// A call as it is logged and shown.
struct Named {
    id: String,
    tool: String,
    subject: String,
    arguments: Value,
}

/// Why a call gave no outcome.
enum Halt {
    /// The model is told, and goes on.
    Call(Error),
    /// The same, but a guard said no, which is logged as a decision.
    Refused(Error),
    /// The turn ends, and the call stays open.
    Turn(Error),
}

type Attempt<T> = std::result::Result<T, Halt>;

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        match error.exit {
            Exit::Interrupted => Self::Turn(error),
            Exit::Denied | Exit::Unavailable => Self::Refused(error),
            _ => Self::Call(error),
        }
    }
}

impl Turn<'_> {
    pub(super) fn call(
        &mut self,
        call: &ToolCall,
        arguments: std::result::Result<Value, String>,
    ) -> Result<()> {
        let named = self.announce(&call.id, &call.name, arguments.clone().unwrap_or_default())?;
        let approved = match arguments {
            Ok(_) => self.propose(&named).and_then(|call| self.approve(&named, call)),
            Err(problem) => Err(Halt::Call(Exit::Usage.error(problem))),
        };
        let outcome = self.carry_out(&named, approved)?;
        self.rut.observe(call, &outcome);
        Ok(())
    }

    pub(super) fn run_for_person(&mut self, command: &str) -> Result<()> {
        self.brief_model()?;
        let named = self.announce("typed", "run_command", json! { "command": command })?;
        let approved = self.propose(&named).and_then(|mut call| {
            let bench = self.session.bench()?;
            let approved = Approved::typed(decide(&*call, bench)?)?;
            call.card(approved.decision(), bench)?;
            Ok((call, approved))
        });
        let output = self.carry_out(&named, approved)?.output;
        self.tell(&format!("The user ran `{}`:\n{output}", named.subject))
    }

    fn announce(&mut self, id: &str, tool: &str, arguments: Value) -> Result<Named> {
        let shown = arguments.map_strings(&redact::known);
        let named =
            Named { id: id.into(), tool: tool.into(), subject: tools::subject(&shown), arguments };
        let (id, tool, subject) = (id.into(), tool.into(), named.subject.clone());
        self.report(Event::ToolCall { id, tool, subject, arguments: shown })?;
        Ok(named)
    }

    fn propose(&mut self, named: &Named) -> Attempt<Box<dyn Call>> {
        self.prepare_bench().map_err(Halt::Turn)?;
        let session = &*self.session;
        let tool = session.tools.iter().find(|tool| tool.spec.name == named.tool);
        let (Some(tool), Some(bench)) = (tool, &session.setup.bench) else {
            let names: Vec<_> = session.tools.iter().map(|tool| tool.spec.name.as_str()).collect();
            let error = Exit::Usage.error(format!("there is no tool {:?}", named.tool));
            return Err(Halt::Call(error.hint(format!("The tools are: {}.", names.join(", ")))));
        };
        Ok((tool.propose)(&named.arguments, bench)?)
    }

    /// Brings up to date all that a tool relies on, the redactor's list of secrets above all.
    fn prepare_bench(&mut self) -> Result<()> {
        let session = &mut *self.session;
        let Some(bench) = &mut session.setup.bench else { return Ok(()) };
        bench.output_limit = session.window.output_limit(&session.setup.model);
        bench.deadline = self.budget.deadline();
        let committed = &bench.tree.protected()?.committed_secrets;
        if committed.is_empty() || std::mem::replace(&mut session.has_named_committed_secrets, true)
        {
            return Ok(());
        }
        let relative = |path: &'_ std::path::PathBuf| {
            spell(path.strip_prefix(bench.project.root()).unwrap_or(path))
        };
        let names = committed.iter().map(relative).collect::<Vec<_>>().join(", ");
        let names = tools::output::clip(&names, 400);
        self.notice(&format!(
            "Commands can read these secret-named files, as git has them: {names}"
        ))
    }

    fn approve(
        &mut self,
        named: &Named,
        mut call: Box<dyn Call>,
    ) -> Attempt<(Box<dyn Call>, Approved)> {
        let Self { session, listen, .. } = self;
        let (setup, waiting) = (&session.setup, session.history.waiting());
        let bench = setup.bench.as_ref().ok_or_else(|| Exit::Usage.error("there are no tools"))?;
        if setup.settings.mode > Mode::Supervised && !matches!(call.action(), Action::Read) {
            bench.sandbox().map_err(Halt::Turn)?;
        }
        let mut decision = decide(&*call, bench)?;
        // What was left for a person is put to one, even if a mode or a grant now covers it.
        if let Some(pending) = waiting.filter(|_| decision.verdict == Verdict::Run) {
            (decision.verdict, decision.reason) = (Verdict::Ask, pending.reason.clone());
        }
        let (reason, mut digest) = (decision.reason.clone(), String::new());
        let settled = setup.approver.settle(decision, &bench.judge, |decision| {
            let mut card = call.card(decision, bench)?;
            digest = pending::digest(&named.tool, &named.arguments, &card, call.state());
            waiting.map_or(Ok(()), |pending| pending.check(&digest))?;
            card.fields.push(("asks because".into(), decision.reason.clone()));
            listen(&Event::Asking);
            Ok(card)
        })?;
        match settled {
            Settled::Approved(approved) => Ok((call, approved)),
            Settled::Refused { by, reason } => {
                self.decided(named, false, by, &reason).map_err(Halt::Turn)?;
                Err(Halt::Call(Exit::Denied.error(format!("Not run: {reason}"))))
            }
            Settled::Pending(card) => {
                let stop = self.leave_pending(named, reason, card, digest);
                Err(Halt::Turn(stop.unwrap_or_else(|failure| failure)))
            }
        }
    }

    /// Returns the error that ends the turn.
    fn leave_pending(
        &mut self,
        named: &Named,
        reason: String,
        card: Card,
        digest: String,
    ) -> Result<Error> {
        let pending = self.session.history.waiting().cloned().unwrap_or_else(|| Pending {
            id: format!("{}-{}", self.transcript.id(), self.transcript.chain().records + 1),
            call_id: named.id.clone(),
            expires: clock::now()
                .saturating_add(self.session.setup.settings.approval_expiry.as_secs()),
            reason: redact::known(&reason).into(),
            card,
            digest,
        });
        self.log(pending.to_record())?;
        let Pending { id, call_id, reason, expires, .. } = pending;
        let error =
            Exit::ApprovalPending.error(format!("approval {id} waits for a person: {reason}"));
        let hint =
            format!("At a terminal in this project, run: belay approvals approve {id} --wait");
        (self.listen)(&Event::Approval { id, call_id, reason, expires });
        Ok(error.hint(hint))
    }

    /// Performs an approved call, and reports its result or why there is none.
    fn carry_out(
        &mut self,
        named: &Named,
        approved: Attempt<(Box<dyn Call>, Approved)>,
    ) -> Result<Outcome> {
        let started = Instant::now();
        let attempt = approved.and_then(|(call, approved)| self.perform(named, call, approved));
        if let Err(Halt::Refused(error)) = &attempt {
            self.decided(named, false, "policy", &error.message)?;
        }
        let outcome = match attempt {
            Ok(outcome) => outcome,
            Err(Halt::Call(error) | Halt::Refused(error)) => Outcome::failure(&error),
            Err(Halt::Turn(error)) => return Err(error),
        };
        self.report_result(named, outcome, started.elapsed())
    }

    fn perform(
        &mut self,
        named: &Named,
        call: Box<dyn Call>,
        approved: Approved,
    ) -> Attempt<Outcome> {
        let may_write = match call.action() {
            Action::Read | Action::Fetch { .. } => false,
            _ => !approved.decision().read_only,
        };
        let (by, reason) = (approved.by(), approved.decision().reason.clone());
        let Self { session, listen, .. } = self;
        let bench = session.bench()?;
        if may_write {
            let mut progress =
                |left| listen(&Event::Status(format!("checkpoint: {left} files to go")));
            let label = format!("{} {}", named.tool, named.subject);
            bench.tree.checkpoint(&label, &mut progress).map_err(|error| match error.exit {
                Exit::Interrupted => Halt::Turn(error),
                _ => Halt::Refused(error),
            })?;
        }
        let permit = approved.confirm(decide(&*call, bench)?)?;
        // Logged first: nothing runs unrecorded, and after a crash it is known that this may have.
        self.decided(named, true, by, &reason).map_err(Halt::Turn)?;
        let Self { session, listen, .. } = self;
        let bench = session.bench()?;
        let outcome = call.perform(permit, bench, &mut |lines| listen(&Event::Output(lines)));
        let has_jobs = !bench.jobs.running().is_empty();
        if let Some(Err(error)) = may_write.then(|| bench.tree.record(has_jobs)) {
            self.notice(&error.to_string()).map_err(Halt::Turn)?;
        }
        outcome.map_err(Halt::Call)
    }

    fn decided(&mut self, named: &Named, allowed: bool, by: &str, reason: &str) -> Result<()> {
        let (id, by, reason) = (named.id.clone(), by.into(), redact::known(reason).into());
        let sandbox = self.session.status().sandbox.name();
        let event = Event::Decision { id, allowed, by, reason };
        self.log(event.to_json().unwrap_or_default().with("sandbox", sandbox))?;
        (self.listen)(&event);
        Ok(())
    }

    fn report_result(
        &mut self,
        named: &Named,
        mut outcome: Outcome,
        took: Duration,
    ) -> Result<Outcome> {
        if let Some(bench) = &mut self.session.setup.bench {
            // The call may have made a secret file, whose values its own output then holds.
            bench.tree.protected()?;
            let output = redact::all(&outcome.output);
            outcome.output = tools::output::clip(&output, 2 * bench.output_limit);
            if let Some(seen) = outcome.seen.take() {
                outcome.output += &prompt::nested_instructions(bench, &seen.path);
                bench.known_files.insert(seen.path.clone(), seen.clone());
                self.log(seen.to_record())?;
            }
        }
        self.report(Event::ToolResult {
            id: named.id.clone(),
            tool: named.tool.clone(),
            ok: !outcome.failed,
            brief: outcome.brief.clone(),
            output: outcome.output.clone(),
            diff: tools::output::clip(&redact::known(&outcome.diff), Workbench::LARGEST_OUTPUT),
            took,
        })?;
        outcome.notices.iter().try_for_each(|notice| self.notice(notice))?;
        Ok(outcome)
    }
}

fn decide(call: &dyn Call, bench: &Workbench) -> Result<Decision> {
    bench.judge.decide(&call.action(), &*bench.tree.protected()?)
}
