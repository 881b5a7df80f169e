//! Seeded file operations, and the property that a rewind undoes any run of them.

use crate::harness::{Agent, Snapshot, rewind, sh};
use crate::support::{Random, Scratch};

const NAMES: [&str; 7] =
    ["a", "b", "c", "d.txt", "'with space'", "\"$(printf 'caf\\351')\"", "ignored.log"];

fn path(random: &mut Random) -> String {
    let depth = [1, 1, 2, 2, 3][random.below(5)];
    let folders = (1..depth).map(|_| format!("{}/", random.pick(&NAMES[..3]))).collect::<String>();
    format!("{folders}{}", random.pick(&NAMES))
}

/// Shell commands, any of which may fail. None is one that the policy asks about.
pub fn script(random: &mut Random, length: usize) -> String {
    let command = |random: &mut Random| {
        let (one, other, word) = (path(random), path(random), random.below(1000));
        match random.below(16) {
            0..=2 => format!("echo {word} > {one}"),
            3 => format!("echo {word} >> {one}"),
            4 => format!("mkdir -p {one}"),
            5 => format!("rm {one}"),
            6 => format!("rmdir {one}"),
            7 | 8 => format!("mv {one} {other}"),
            9 => format!("cp -RP {one} {other}"),
            10 => format!("ln -sfn {} {other}", random.pick(&NAMES)),
            // As the sandbox does, `touch` tells the index which file got another name.
            11 => format!("touch -ch {one} 2>/dev/null && ln {one} {other}"),
            12 => format!("chmod {} {one}", random.pick(&["700", "755", "750", "go-r", "u+x"])),
            13 => format!("sed -i s/1/x/ {one}"),
            14 => format!("truncate -s {} {one}", word * 300),
            _ => format!("mkdir -p {one} && echo {word} > {one}/inside"),
        }
    };
    (0..length).map(|_| format!("{} 2>/dev/null; ", command(random))).collect::<String>() + "true"
}

pub fn populate(scratch: &Scratch, random: &mut Random) {
    sh(
        scratch,
        &format!(
            "set +e; exec 2>/dev/null; mkdir -p a/b b/a b/c c/c; echo '*.log' > .gitignore; {}",
            script(random, 80)
        ),
    );
}

#[test]
fn any_checkpoint_comes_back_and_the_rewind_can_be_undone() {
    for seed in 0..25 {
        let (scratch, mut random) = (Scratch::new(), Random::new(seed));
        populate(&scratch, &mut random);
        let (mut agent, mut points) = (Agent::start(&scratch), Vec::new());
        for _ in 0..6 {
            let before = Snapshot::of(&scratch.project);
            points.push((agent.run(&format!("set +e; {}", script(&mut random, 12))), before));
            if random.one_in(3) {
                agent.tree.end_turn().unwrap();
                agent = Agent::start(&scratch);
            }
        }
        agent.tree.end_turn().unwrap();
        let end = Snapshot::of(&scratch.project);
        let (id, before) = random.pick(&points);
        let rewound = rewind(&scratch, &[&id.to_string(), "--json"]).expect_code(0).json();
        before.assert_is(&scratch.project, &format!("seed {seed}, back to {id}"));
        if let Some(undo) = rewound["undo_checkpoint"].as_u64() {
            rewind(&scratch, &[&undo.to_string()]).expect_code(0);
        }
        end.assert_is(&scratch.project, &format!("seed {seed}, forward again"));
        rewind(&scratch, &["1"]).expect_code(0);
        points[0].1.assert_is(&scratch.project, &format!("seed {seed}, back to the start"));
    }
}

#[test]
fn a_rewind_never_takes_what_a_person_wrote() {
    for seed in 100..125 {
        let (scratch, mut random) = (Scratch::new(), Random::new(seed));
        populate(&scratch, &mut random);
        let agent = Agent::start(&scratch);
        agent.turn(&[&format!("set +e; {}", script(&mut random, 30))]);
        let agents = Snapshot::of(&scratch.project);
        sh(&scratch, &format!("set +e; {}", script(&mut random, 15)));
        let (edited, persons) =
            (agents.differences(&scratch.project), Snapshot::of(&scratch.project));
        rewind(&scratch, &["--keep-edits"]).expect_code(0);
        let mut lost = persons.differences(&scratch.project);
        lost.retain(|path| edited.contains(path) && persons.0.contains_key(path));
        assert!(lost.is_empty(), "seed {seed}: {lost:?}");
    }
}
