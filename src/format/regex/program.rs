//! Thompson's construction: a pattern's tree becomes a nondeterministic automaton.

use super::class::Class;
use super::parse::{Assertion, Node};

/// Limits a pattern with its repeats written out, and so the work for one character of text.
const MAX_SIZE: usize = 30_000;

pub type Address = usize;

#[derive(Debug)]
pub enum Step {
    Match,
    Take(Class, Address),
    Assert(Assertion, Address),
    Fork(Vec<Address>),
}

#[derive(Debug)]
pub struct Program {
    pub steps: Vec<Step>,
    pub start: Address,
    size: usize,
}

impl Program {
    pub fn compile(root: &Node) -> Result<Self, String> {
        let mut program = Self { steps: vec![Step::Match], start: 0, size: 0 };
        program.start =
            program.add(root, 0).ok_or("it repeats too much; use * or smaller counts")?;
        Ok(program)
    }

    /// Adds steps that match `node` and go on to `next`, and returns the first of them.
    fn add(&mut self, node: &Node, next: Address) -> Option<Address> {
        self.size += match node {
            Node::Class(class) => 1 + (class.ranges.len() + class.tests.len()) / 4,
            _ => 1,
        };
        if self.size > MAX_SIZE {
            return None;
        }
        Some(match node {
            Node::Class(class) => self.push(Step::Take(class.clone(), next)),
            Node::Assert(assertion) => self.push(Step::Assert(*assertion, next)),
            Node::Sequence(parts) => {
                parts.iter().try_rfold(next, |next, part| self.add(part, next))?
            }
            Node::Either(choices) => {
                let starts = choices.iter().map(|choice| self.add(choice, next));
                let starts = starts.collect::<Option<_>>()?;
                self.push(Step::Fork(starts))
            }
            Node::Repeat { node, min, max } => {
                let optional = match max {
                    Some(max) => (*min..*max).try_fold(next, |rest, _| {
                        let once = self.add(node, rest)?;
                        Some(self.push(Step::Fork(vec![once, next])))
                    })?,
                    None => {
                        let again = self.push(Step::Match);
                        self.steps[again] = Step::Fork(vec![self.add(node, again)?, next]);
                        again
                    }
                };
                (0..*min).try_fold(optional, |rest, _| self.add(node, rest))?
            }
        })
    }

    fn push(&mut self, step: Step) -> Address {
        self.steps.push(step);
        self.steps.len() - 1
    }
}
