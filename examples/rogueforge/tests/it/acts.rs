//! Bosses, acts, the shop, and the moments between them.

use rogueforge::content::{Rarity, Tier};
use rogueforge::run::{Floor, Room, Run, Service, Stage, Step, acts, floors, play_step};
use rogueforge::tables::{Encounter, Fight};
use serde_json::json;

use crate::effect;
use crate::run::{built_in, first_offer, inside, sturdy};

const BOSS: Room = Room::Fight { tier: Tier::Boss, hazard: false };

fn boss_floors() -> Vec<usize> {
    (0..floors()).filter(|&number| Floor { seed: 0, number }.doors() == [BOSS]).collect()
}

#[test]
fn a_boss_gives_gold_health_and_a_rare_card_and_the_last_one_ends_the_run() {
    assert_eq!((acts(), boss_floors()), (3, vec![11, 21, 31]));
    for (act, floor) in (1..).zip(boss_floors()) {
        let mut run = sturdy(&built_in(), 1, floor);
        first_offer(&mut run);
        play_step(&mut run).unwrap();
        if act == 3 {
            assert_eq!(*run.stage(), Stage::Over { won: true });
            continue;
        }
        assert!(run.menu().unwrap().headline.starts_with("Victory over "));
        assert!(run.hero.gold >= 130 && run.hero.hp == run.hero.max_hp);
        run.take(Step::GoOn).unwrap();
        first_offer(&mut run);
        assert_eq!(run.hero.forged[0].rarity, Rarity::Rare);
        assert!(run.menu().unwrap().headline.starts_with(&format!("Act {}: ", act + 1)));
    }
}

#[test]
fn each_act_gives_its_enemies_more_health_and_harder_hits() {
    let gains = boss_floors().into_iter().map(|floor| {
        let mut run = sturdy(&built_in(), 1, floor);
        first_offer(&mut run);
        let Stage::Fight(encounter) = run.stage().clone() else { panic!("no fight") };
        let moves = vec![json!({"name": "M", "effects": [effect("deal_damage", 20)]}); 2];
        let enemy = json!({"name": "E", "hp": 100, "pattern": "cycle", "moves": moves});
        let enemy = Some(serde_json::from_value(enemy).unwrap());
        let encounter = Encounter { enemy, ..encounter };
        let game = Fight::start(&run.hero, &encounter, 0).unwrap().game;
        let read = |field| game.evaluate(&format!("enemy.board[1].{field}")).unwrap().as_i64();
        ["hp", "intent_damage"].map(|field| read(field).unwrap())
    });
    let gains = Vec::from_iter(gains);
    assert_eq!(gains[0], [100, 20]);
    assert!(gains.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1]), "{gains:?}");
}

#[test]
fn the_shop_charges_for_what_is_taken_and_refuses_what_cannot_be_paid_for() {
    let mut run = inside(Room::Shop);
    let state = |run: &Run| (run.hero.gold, run.hero.deck.len());
    let refusal = |run: &mut Run, step| run.take(step).unwrap_err().to_string();
    assert_eq!(refusal(&mut run, Step::Buy(2)), "That takes 100 gold, and you have 60.");
    assert_eq!(refusal(&mut run, Step::Hire(Service::Heal)), "You are not hurt.");
    run.take(Step::Hire(Service::Remove)).unwrap();
    run.take(Step::Skip).unwrap();
    assert_eq!(state(&run), (60, 10));

    (run.hero.gold, run.hero.hp) = (240, 10);
    run.take(Step::Buy(2)).unwrap();
    assert_eq!((state(&run), run.hero.forged[0].rarity), ((140, 11), Rarity::Rare));
    run.take(Step::Hire(Service::Remove)).unwrap();
    run.take(Step::Remove(1)).unwrap();
    run.take(Step::Hire(Service::Upgrade)).unwrap();
    run.take(Step::Upgrade(0)).unwrap();
    run.take(Step::Hire(Service::Heal)).unwrap();
    assert_eq!((state(&run), run.hero.hp, &*run.hero.deck[0]), ((0, 10), 35, "bash_plus"));
    assert_eq!(run.menu().unwrap().offers.len(), 3, "two cards are left, and the way out");
    run.take(Step::Skip).unwrap();
    assert_eq!(*run.stage(), Stage::Doors);
}

#[test]
fn each_gamble_gets_a_moment_that_tells_its_result_and_walking_away_gets_none() {
    let mut stories = Vec::new();
    for table in 0..3 {
        let mut run = inside(Room::Den);
        run.take(run.menu().unwrap().offers.remove(table).step).unwrap();
        first_offer(&mut run);
        let menu = run.menu().unwrap();
        let expected = match run.hero.gold - 60 {
            0 => "You break even".into(),
            gain @ 1.. => format!("You win {gain} gold!"),
            loss => format!("You lose {} gold", -loss),
        };
        assert_eq!(menu.headline, expected);
        stories.push(menu.story);
    }
    assert!(["wheel", "cups", "dice"].iter().all(|game| stories.concat().contains(game)));

    let mut run = inside(Room::Den);
    first_offer(&mut run);
    run.take(Step::Choose("leave".into())).unwrap();
    assert_eq!(run.menu().unwrap().headline, "");
}
