---@meta
-- Written by `onplay schema`, for the Lua language server. The game never runs this file.

---A seat, a slot, a card in the game or a card's definition. Its fields are read-only.
---@class onplay.Entity
---@field id onplay.CardId|string # A card's id, or a seat's.
---@field type onplay.CardType # A card's type.
---@field zone onplay.Zone # The zone that a card is in.
---@field owner onplay.Entity # The seat that holds it.
---@field original_owner onplay.Entity # The seat that it began with, or was made for.
---@field face_down boolean # Whether a card is face down.
---@field face onplay.CardId # The id that a card has once it is face up.
---@field slot onplay.Entity? # The slot that a card is in.
---@field card onplay.Entity? # The card in a slot.
---@field position number # The slot's number, else the place in the pile, from 1.
---@field lost boolean # Whether a seat is out of the game.
---@field team onplay.Entity # The first seat of its owner's team, which stands for the team. With no teams, its owner.
---@field teammates onplay.Entity[] # The other seats of its owner's team.
---@field next_seat onplay.Entity # The seat after its owner in the order of turns, teammate or not.
---@field slots onplay.Entity[] # A seat's slots.
---@field neighbors onplay.Entity[] # The cards in the adjacent slots.
---@field column number # Of a slot, or of a card's slot, from 1.
---@field row number # Of a slot, or of a card's slot, from 1. In a lane, its place there.
---@field lane number # The same as `column`.
---@field opposite onplay.Entity? # The opponent's slot at the same place. On a shared board, the one across its middle.
---@field planned string? # The ability that its pattern picked last.
local Entity = {}

---Whether `name` is its id, its type or one of its tags, as they are now.
---@param name onplay.CardId|onplay.CardType|onplay.Tag|"seat"|"slot"|"card"|"definition"
---@return boolean
function Entity:is(name) end

---Whether it has any stacks of a status.
---@param status onplay.Status
---@return boolean
function Entity:has(status) end

---A data file with `format: words`: its entries, sorted and in lower case.
---@class onplay.Words
---@field [integer] string
---@operator len: integer
local Words = {}

---Whether `text` is an entry.
---@param text string
---@return boolean
function Words:has(text) end

---Whether an entry starts with `text`.
---@param text string
---@return boolean
function Words:has_prefix(text) end

---The positions of the first and the last entry that start with `prefix`.
---@param prefix string
---@return integer first
---@return integer last
function Words:range(prefix) end

---The characters that can follow `prefix`.
---@param prefix string
---@return string[]
function Words:after(prefix) end

---The entries made of exactly these characters; `?` stands for any one.
---@param text string
---@param most? integer
---@return string[]
function Words:anagrams(text, most) end

---The game, as one call sees it.
---@class onplay.Ctx
---@field self onplay.Entity # The card or seat with the ability.
---@field owner onplay.Entity # The seat that holds it now.
---@field opponent onplay.Entity
---@field opponents onplay.Entity[]
---@field active onplay.Entity # The seat whose turn it is.
---@field acting onplay.Entity # The seat that has the right to act.
---@field turn number
---@field game onplay.Game # The game's own vars.
---@field giver onplay.Entity? # What gave the ability. It is nil for a printed one.
---@field target onplay.Entity # An effect's recipient, or what a condition or value is asked about.
---@field targets onplay.Entity[] # The ability's targets; in a filter, the list; in `valid`, the picks.
---@field triggerer onplay.Entity
---@field event onplay.Event # It is nil if no event set the ability off.
local Ctx = {}

---Every seat's cards in a zone, in seat order.
---@param name onplay.Zone
---@return onplay.Entity[]
function Ctx:zone(name) end

---A whole number, both ends included, or an item of a list. It uses the game's generator.
---@param low number
---@param high number
---@return integer
---@overload fun(self: onplay.Ctx, list: any[]): any
function Ctx:random(low, high) end

---Asks a seat to pick one thing or one whole number, and gives the pick; nil from an empty list.
---@generic T
---@param seat onplay.Entity
---@param list T[]
---@param prompt? string
---@return T
function Ctx:choose(seat, list, prompt) end

---As `choose`, but the options that the seat does not see stay hidden from it.
---@param seat onplay.Entity
---@param list onplay.Entity[]
---@param prompt? string
---@return onplay.Entity
function Ctx:choose_blindly(seat, list, prompt) end

---Asks a seat for one of these words, each of which a script or a `one_of` writes out.
---@param seat onplay.Entity
---@param words string[]
---@param prompt? string
---@return string
function Ctx:choose_word(seat, words, prompt) end

---Asks a seat a question, and gives whether it says yes.
---@param seat onplay.Entity
---@param question string
---@return boolean
function Ctx:yes_or_no(seat, question) end

---The whole numbers from `low` to `high`.
---@param low number
---@param high number
---@return integer[]
function Ctx:range(low, high) end

---Whether the seat sees the card; of one that is face down, whether it sees the face.
---@param seat onplay.Entity
---@param card onplay.Entity?
---@return boolean
function Ctx:sees(seat, card) end

---That seat's slots in a zone, or all those of a shared one.
---@param seat onplay.Entity
---@param zone onplay.Zone
---@return onplay.Entity[]
function Ctx:slots_in(seat, zone) end

---The one of them at these coordinates, which count from 1.
---@param seat onplay.Entity
---@param zone onplay.Zone
---@param column number
---@param row number
---@return onplay.Entity?
function Ctx:slot_at(seat, zone, column, row) end

---How many steps apart two slots are. A card stands for its slot.
---@param from onplay.Entity?
---@param to onplay.Entity?
---@return integer
function Ctx:distance(from, to) end

---The slots that are one step away from it, or from any of a list.
---@param from onplay.Entity|onplay.Entity[]?
---@return onplay.Entity[]
function Ctx:adjacent(from) end

---The slots that touch it, or any of a list, also at a corner.
---@param from onplay.Entity|onplay.Entity[]?
---@return onplay.Entity[]
function Ctx:around(from) end

---The slots that are from 1 to `steps` steps away.
---@param from onplay.Entity?
---@param steps number
---@return onplay.Entity[]
function Ctx:within(from, steps) end

---The slots after `from`, through `to` and on to the edge; none unless those lie in a straight line.
---@param from onplay.Entity?
---@param to onplay.Entity?
---@return onplay.Entity[]
function Ctx:line(from, to) end

---The slots that lie between two that are in a straight line.
---@param from onplay.Entity?
---@param to onplay.Entity?
---@return onplay.Entity[]
function Ctx:between(from, to) end

---The slots that it can get to in up to `steps` steps: over empty ones, or else over those of `over`.
---@param from onplay.Entity?
---@param steps number
---@param over? onplay.Entity[]
---@return onplay.Entity[]
function Ctx:reachable(from, steps, over) end

---Writes a var or a pool, as the step `set` does.
---@param entity onplay.Entity|onplay.Game
---@param name onplay.Var|onplay.Stat
---@param value any
function Ctx:set(entity, name, value) end

---One of the pack's data files: an `onplay.Words`, a read-only table or a text.
---@param name onplay.Data
---@return any
function Ctx:data(name) end
---@type table
_G = {}

---@generic T
---@param value T?
---@param message any
---@return T
function assert(value, message, ...) end

---@param message any
---@param level integer?
function error(message, level) end

---@generic T: table, V
---@param list T
---@return fun(list: V[], index?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---Goes through the keys in an order that is the same on every machine.
---@generic T: table, K, V
---@param t T
---@return fun(t: table<K, V>, key?: K): K, V
---@return T
function pairs(t) end

---@generic T: table
---@param t T
---@param metatable table?
---@return T
function setmetatable(t, metatable) end

---Loads `scripts/NAME.lua` of this pack, or of one that it extends.
---@param name string
---@return unknown
function require(name) end

---@type fun(value: any): table?
getmetatable = nil

---@type fun(t: table, key?: any): any, any
next = nil

---@type fun(f: function, ...: any): boolean, ...: any
pcall = nil

---@type fun(f: function, handler: function, ...: any): boolean, ...: any
xpcall = nil

---@type fun(...: any)
print = nil

---@type fun(a: any, b: any): boolean
rawequal = nil

---@type fun(t: table, key: any): any
rawget = nil

---@type fun(value: table|string): integer
rawlen = nil

---@type fun(t: table, key: any, value: any): table
rawset = nil

---@type fun(index: integer|"#", ...: any): ...: any
select = nil

---@type fun(value: any, base?: integer): number?
tonumber = nil

---@type fun(value: any): string
tostring = nil

---@type fun(value: any): string
type = nil

---@type fun(value: any): string
typeof = nil

---@type fun(list: table, first?: integer, last?: integer): ...: any
unpack = nil

---@class onplay.math
---@field huge number
---@field pi number
---@field e number
---@field nan number
---@field phi number
---@field sqrt2 number
---@field tau number
---@field abs fun(x: number): number
---@field acos fun(x: number): number
---@field asin fun(x: number): number
---@field atan fun(x: number): number
---@field cos fun(x: number): number
---@field cosh fun(x: number): number
---@field deg fun(x: number): number
---@field exp fun(x: number): number
---@field log10 fun(x: number): number
---@field rad fun(x: number): number
---@field sin fun(x: number): number
---@field sinh fun(x: number): number
---@field sqrt fun(x: number): number
---@field tan fun(x: number): number
---@field tanh fun(x: number): number
---@field ceil fun(x: number): integer
---@field floor fun(x: number): integer
---@field round fun(x: number): integer
---@field sign fun(x: number): integer
---@field isfinite fun(x: number): boolean
---@field isinf fun(x: number): boolean
---@field isnan fun(x: number): boolean
---@field atan2 fun(x: number, y: number): number
---@field fmod fun(x: number, y: number): number
---@field ldexp fun(x: number, y: number): number
---@field pow fun(x: number, y: number): number
---@field clamp fun(x: number, least: number, most: number): number
---@field frexp fun(x: number): number, integer
---@field lerp fun(from: number, to: number, share: number): number
---@field log fun(x: number, base?: number): number
---@field map fun(x: number, from_low: number, from_high: number, to_low: number, to_high: number): number
---@field max fun(x: number, ...: number): number
---@field min fun(x: number, ...: number): number
---@field modf fun(x: number): integer, number
---@field noise fun(x: number, y?: number, z?: number): number
---@field random fun(low?: number, high?: number): number # Uses the game's generator.
math = {}

---@class stringlib
---@field byte fun(text: string, first?: number, last?: number): ...: integer
---@field char fun(...: number): string
---@field find fun(text: string, pattern: string, first?: number, plain?: boolean): integer?, integer?, ...: any
---@field format fun(template: string, ...: any): string
---@field gmatch fun(text: string, pattern: string): fun(): string, ...: string
---@field gsub fun(text: string, pattern: string, by: string|table|function, most?: number): string, integer
---@field len fun(text: string): integer
---@field lower fun(text: string): string
---@field match fun(text: string, pattern: string, first?: number): ...: any
---@field rep fun(text: string, times: number): string
---@field reverse fun(text: string): string
---@field split fun(text: string, separator?: string): string[]
---@field sub fun(text: string, first: number, last?: number): string
---@field upper fun(text: string): string
string = {}

---@class onplay.table
---@field clear fun(t: table)
---@field clone fun(t: table): table
---@field concat fun(list: table, separator?: string, first?: number, last?: number): string
---@field create fun(count: number, value?: any): table
---@field find fun(list: table, value: any, first?: number): integer?
---@field freeze fun(t: table): table
---@field getn fun(list: table): integer
---@field insert fun(list: table, position_or_value: any, value?: any)
---@field isfrozen fun(t: table): boolean
---@field move fun(from: table, first: number, last: number, position: number, to?: table): table
---@field pack fun(...: any): table
---@field remove fun(list: table, position?: number): any
---@field sort fun(list: table, is_before?: fun(a: any, b: any): boolean)
---@field unpack fun(list: table, first?: number, last?: number): ...: any
table = {}

---@class onplay.bit32
---@field band fun(...: number): integer
---@field bor fun(...: number): integer
---@field bxor fun(...: number): integer
---@field btest fun(...: number): boolean
---@field bnot fun(x: number): integer
---@field byteswap fun(x: number): integer
---@field countlz fun(x: number): integer
---@field countrz fun(x: number): integer
---@field arshift fun(x: number, places: number): integer
---@field lrotate fun(x: number, places: number): integer
---@field lshift fun(x: number, places: number): integer
---@field rrotate fun(x: number, places: number): integer
---@field rshift fun(x: number, places: number): integer
---@field extract fun(x: number, first: number, width?: number): integer
---@field replace fun(x: number, by: number, first: number, width?: number): integer
bit32 = {}

---@class onplay.utf8
---@field char fun(...: number): string
---@field charpattern string
---@field codepoint fun(text: string, first?: number, last?: number): ...: integer
---@field codes fun(text: string): fun(): integer, integer
---@field len fun(text: string, first?: number, last?: number): integer?, integer?
---@field offset fun(text: string, count: number, first?: number): integer?
utf8 = {}


---The parameters of `ctx:add_stat`.
---@class onplay.params.add_stat
---@field public stat onplay.Stat
---@field public value number
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Adds to a stat. On a pool it changes the maximum. Takes stat: stat, value: int, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Stat|onplay.params.add_stat
---@return any
function Ctx:add_stat(recipient, parameters) end

---The parameters of `ctx:set_stat`.
---@class onplay.params.set_stat
---@field public stat onplay.Stat
---@field public value number
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Sets a stat. On a pool it sets the maximum and fills it. Takes stat: stat, value: int, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Stat|onplay.params.set_stat
---@return any
function Ctx:set_stat(recipient, parameters) end

---The parameters of `ctx:add_status`.
---@class onplay.params.add_status
---@field public status onplay.Status
---@field public value? number
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Adds stacks of a status. Each grant has its own duration. Takes status: status, value: int = 1, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Status|onplay.params.add_status
---@return any
function Ctx:add_status(recipient, parameters) end

---The parameters of `ctx:remove_status`.
---@class onplay.params.remove_status
---@field public status onplay.Status
---@field public value? number

---Removes stacks of a status, the soonest to expire first. Gives how many. Takes status: status, value: int = all.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Status|onplay.params.remove_status
---@return any
function Ctx:remove_status(recipient, parameters) end

---The parameters of `ctx:add_ability`.
---@class onplay.params.add_ability
---@field public ability string
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Gives an ability to the recipient, which is its `self`. Takes ability: ability, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters string|onplay.params.add_ability
---@return any
function Ctx:add_ability(recipient, parameters) end

---The parameters of `ctx:add_tag`.
---@class onplay.params.add_tag
---@field public tag onplay.Tag|onplay.CardType
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Gives a tag. With a card type, the card counts as that type too. Takes tag: tag, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Tag|onplay.CardType|onplay.params.add_tag
---@return any
function Ctx:add_tag(recipient, parameters) end

---The parameters of `ctx:remove_tag`.
---@class onplay.params.remove_tag
---@field public tag onplay.Tag|onplay.CardType
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Takes a tag away, even a printed one. With a card type, the card no longer counts as that. Takes tag: tag, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Tag|onplay.CardType|onplay.params.remove_tag
---@return any
function Ctx:remove_tag(recipient, parameters) end

---The parameters of `ctx:switch_off`.
---@class onplay.params.switch_off
---@field public ability? string
---@field public duration? number # Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
---@field public until? onplay.Trigger # Lasts until this trigger next fires for `self`.

---Keeps one of the recipient's abilities from working, or all but those of its type. Takes ability: ability = none, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? string|onplay.params.switch_off
---@return any
function Ctx:switch_off(recipient, parameters) end

---Removes abilities, statuses and one-off changes. What others' `Ongoing` abilities give stays.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:silence(recipient) end

---The parameters of `ctx:move`.
---@class onplay.params.move
---@field public zone onplay.Zone
---@field public seat? onplay.Entity # Whose zone, or which slot. The default is the card's owner.
---@field public position? "usual"|"top"|"bottom"|"random"|"below_top" # Where in the pile. `usual` is the zone's own end; `below_top` is random but never first.

---Moves a card, raising `Move`. Gives the card, or none if it did not move. Takes zone: zone, seat: entity = none, position: usual or top or bottom or random or below_top = usual.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Zone|onplay.params.move
---@return any
function Ctx:move(recipient, parameters) end

---The parameters of `ctx:create`.
---@class onplay.params.create
---@field public card onplay.CardId|onplay.Entity
---@field public zone onplay.Zone
---@field public position? "usual"|"top"|"bottom"|"random"|"below_top" # Where in the pile. `usual` is the zone's own end; `below_top` is random but never first.

---Makes a new card in a seat's zone, or in a free slot. Gives the card, or none without room. Takes card: card, zone: zone, position: usual or top or bottom or random or below_top = usual.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.CardId|onplay.Entity|onplay.params.create
---@return any
function Ctx:create(recipient, parameters) end

---The parameters of `ctx:duplicate`.
---@class onplay.params.duplicate
---@field public zone onplay.Zone
---@field public seat? onplay.Entity # Whose zone, or which slot. The default is the card's owner.
---@field public position? "usual"|"top"|"bottom"|"random"|"below_top" # Where in the pile. `usual` is the zone's own end; `below_top` is random but never first.

---Makes a new card just like the recipient, with its changes, vars and statuses. Gives the card. Takes zone: zone, seat: entity = none, position: usual or top or bottom or random or below_top = usual.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Zone|onplay.params.duplicate
---@return any
function Ctx:duplicate(recipient, parameters) end

---The parameters of `ctx:become`.
---@class onplay.params.become
---@field public card onplay.CardId|onplay.Entity
---@field public keep? boolean # Whether it keeps its changes, vars and statuses.

---Gives a card another definition, where it is. Takes card: card, keep: bool = false.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.CardId|onplay.Entity|onplay.params.become
---@return any
function Ctx:become(recipient, parameters) end

---The parameters of `ctx:become_copy`.
---@class onplay.params.become_copy
---@field public of onplay.Entity
---@field public for_good? boolean # If not, it is its old self again when it resets.

---Makes a card just like another, with its changes, vars and statuses, where it is. Takes of: entity, for_good: bool = true.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Entity|onplay.params.become_copy
---@return any
function Ctx:become_copy(recipient, parameters) end

---The parameters of `ctx:turn_face_down`.
---@class onplay.params.turn_face_down
---@field public back onplay.CardId|onplay.Entity
---@field public known? boolean # Whether its owner may look at its face.

---Has a card be the card `back`, with its changes, until it is turned up or resets. Takes back: card, known: bool = true.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.CardId|onplay.Entity|onplay.params.turn_face_down
---@return any
function Ctx:turn_face_down(recipient, parameters) end

---Has a face-down card be itself again, with its changes.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:turn_face_up(recipient) end

---The parameters of `ctx:reveal`.
---@class onplay.params.reveal
---@field public seat? onplay.Entity # Who gets to see it. The default is everyone.

---Shows a card until it moves or its pile is shuffled. Of a face-down card it shows the face too, for as long as that is down. Takes seat: entity = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? onplay.Entity|onplay.params.reveal
---@return any
function Ctx:reveal(recipient, parameters) end

---Undoes `reveal`. Nobody may look at a face-down card any longer.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:conceal(recipient) end

---The parameters of `ctx:shuffle`.
---@class onplay.params.shuffle
---@field public zone onplay.Zone

---Shuffles a seat's zone. Takes zone: zone.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Zone|onplay.params.shuffle
---@return any
function Ctx:shuffle(recipient, parameters) end

---The parameters of `ctx:perform`.
---@class onplay.params.perform
---@field public ability string

---Runs an ability at once, with the recipient as its `self`. Takes ability: ability.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters string|onplay.params.perform
---@return any
function Ctx:perform(recipient, parameters) end

---The parameters of `ctx:use`.
---@class onplay.params.use
---@field public ability string
---@field public target? onplay.Entity

---Pays for one of the recipient's abilities that has a `manual` trigger, and queues or stacks it. Takes ability: ability, target: entity = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters string|onplay.params.use
---@return any
function Ctx:use(recipient, parameters) end

---Runs the ability that a card on the stack stands for, once, and gives whether it ran.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:unstack(recipient) end

---Picks the recipient's next ability by its `pattern`, and keeps it in `.planned`. Gives it.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:plan(recipient) end

---Ends the game, won by the recipients and their teams.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:win(recipient) end

---Puts the recipients out of the game. It ends when one seat or team, or none, is left.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:lose(recipient) end

---Ends the game, won by the seats or teams with the best score. It is a draw if all are level.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:end_by_score(recipient) end

---Ends the game in a draw.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:end_in_draw(recipient) end

---Gives the next turn to the recipient.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:next_turn(recipient) end

---Gives a turn after this one, besides the usual ones. They add up, and the latest comes first.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:extra_turn(recipient) end

---Has the recipient take the actions of this stage from now on, whoever's turn it is.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:let_act(recipient) end

---Ends the `actions` stage once the queue is empty, if it is the recipient's turn or right to act.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:end_actions(recipient) end

---Checks the state and empties the queue before the next step.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:resolve(recipient) end

---Shows a card to the seat that holds the ability, as `reveal` does.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:look_at(recipient) end

---The parameters of `ctx:move_to`.
---@class onplay.params.move_to
---@field public slot onplay.Entity

---Moves a card to a slot, as `move` does. Gives the card, or none if there is no such slot or no room. Takes slot: entity.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Entity|onplay.params.move_to
---@return any
function Ctx:move_to(recipient, parameters) end

---The parameters of `ctx:heal`.
---@class onplay.params.heal
---@field public value number
---@field public source? onplay.Entity

---Restores `hp`, up to the maximum. Gives what was restored. Takes value: int, source: entity = self.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.heal
---@return any
function Ctx:heal(recipient, parameters) end

---The parameters of `ctx:gain_energy`.
---@class onplay.params.gain_energy
---@field public value? number

---Adds to a seat's `energy`, which may pass `max_energy`. Takes value: int = 1.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? number|onplay.params.gain_energy
---@return any
function Ctx:gain_energy(recipient, parameters) end

---The parameters of `ctx:put_away`.
---@class onplay.params.put_away
---@field public exhausts? boolean # Whether it is exhausted even without the tag.
---@field public played? boolean # A Power that was not played does not go to `powers`.

---Takes a card that is still in `resolving` to `powers`, `exhaust` or `discard`. Takes exhausts: bool = false, played: bool = true.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? boolean|onplay.params.put_away
---@return any
function Ctx:put_away(recipient, parameters) end

---The parameters of `ctx:put_away_instead`.
---@class onplay.params.put_away_instead
---@field public unplayed onplay.Entity

---Puts away a card that a `before` ability had played in place of another, and that other as unplayed. Takes unplayed: entity.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Entity|onplay.params.put_away_instead
---@return any
function Ctx:put_away_instead(recipient, parameters) end

---The parameters of `ctx:play`.
---@class onplay.params.play
---@field public exhausts? boolean # Whether it is exhausted afterwards.

---Moves a card to `resolving` at once. When the queue is empty it is played without paying, at a random enemy, with X as the energy there is. One that cannot be played is put away unplayed. Takes exhausts: bool = false.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? boolean|onplay.params.play
---@return any
function Ctx:play(recipient, parameters) end

---The parameters of `ctx:play_top`.
---@class onplay.params.play_top
---@field public exhausts? boolean # Whether it is exhausted afterwards.

---Plays the top card of the draw pile as `play` does, reshuffling first if there is none. Takes exhausts: bool = false.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? boolean|onplay.params.play_top
---@return any
function Ctx:play_top(recipient, parameters) end

---The parameters of `ctx:replay`.
---@class onplay.params.replay
---@field public aim? onplay.Entity # The enemy that it is played at.
---@field public x? number

---When the queue is empty, plays a card again without paying and without moving it, unless its enemy is dead or its `requires` fail. Takes aim: entity = none, x: int = 0.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? onplay.Entity|onplay.params.replay
---@return any
function Ctx:replay(recipient, parameters) end

---The parameters of `ctx:draw`.
---@class onplay.params.draw
---@field public value? number

---Draws as many of these as the hand has room for, reshuffling if the draw pile runs out. Gives the cards. Takes value: int = 1.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? number|onplay.params.draw
---@return any
function Ctx:draw(recipient, parameters) end

---The parameters of `ctx:take_top`.
---@class onplay.params.take_top
---@field public value number

---The part of `draw` that moves cards and raises `Draw`. Gives the cards. Takes value: int.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.take_top
---@return any
function Ctx:take_top(recipient, parameters) end

---Shuffles the discard pile, unless it is empty, into the draw pile.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:reshuffle(recipient) end

---Discards a card, and gives it.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:discard(recipient) end

---Moves a card to the exhaust pile, and gives it.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:exhaust(recipient) end

---Makes a card that `is_upgradable` its `_plus`. It keeps discounts, vars and statuses.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:upgrade(recipient) end

---The parameters of `ctx:hit`.
---@class onplay.params.hit
---@field public value number
---@field public strength? number # The Strength that counts.

---Attack damage, changed by Strength, Weak and Vulnerable. Gives the HP that was lost. Takes value: int, strength: int = fighter.strength.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.hit
---@return any
function Ctx:hit(recipient, parameters) end

---The parameters of `ctx:land_hit`.
---@class onplay.params.land_hit
---@field public value number

---A hit whose size is already worked out. Gives the HP that was lost. Takes value: int.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.land_hit
---@return any
function Ctx:land_hit(recipient, parameters) end

---The parameters of `ctx:damage`.
---@class onplay.params.damage
---@field public value number
---@field public source? onplay.Entity

---Plain damage, which only Block lessens. Gives the HP that was lost. Takes value: int, source: entity = self.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.damage
---@return any
function Ctx:damage(recipient, parameters) end

---The parameters of `ctx:lose_hp`.
---@class onplay.params.lose_hp
---@field public value number
---@field public source? onplay.Entity

---Takes HP, whatever the Block, and kills at 0. Gives the HP that was lost. Takes value: int, source: entity = self.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.lose_hp
---@return any
function Ctx:lose_hp(recipient, parameters) end

---The parameters of `ctx:kill`.
---@class onplay.params.kill
---@field public source? onplay.Entity

---The player loses, or an enemy dies, at once. The last enemy's death wins the fight. Takes source: entity = self.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? onplay.Entity|onplay.params.kill
---@return any
function Ctx:kill(recipient, parameters) end

---The parameters of `ctx:gain_block`.
---@class onplay.params.gain_block
---@field public value number

---The fighter who acts gains Block, changed by Dexterity and Frail, whatever the ability's target is. Gives the amount. Takes value: int.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.gain_block
---@return any
function Ctx:gain_block(recipient, parameters) end

---The parameters of `ctx:add_block`.
---@class onplay.params.add_block
---@field public value number

---The recipient gains exactly this much Block. Gives the amount. Takes value: int.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.add_block
---@return any
function Ctx:add_block(recipient, parameters) end

---The recipient loses its Block, unless it has `barricade`.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:drop_block(recipient) end

---The parameters of `ctx:gain_status`.
---@class onplay.params.gain_status
---@field public status onplay.Status
---@field public value? number
---@field public duration? number # Rounds that it lasts: 1 is this one, 0 the fight.
---@field public until? onplay.Trigger # It lasts until this trigger next fires.

---The fighter who acts gains stacks, whatever the ability's target is. Takes status: status, value: int = 1, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Status|onplay.params.gain_status
---@return any
function Ctx:gain_status(recipient, parameters) end

---The parameters of `ctx:gain_power`.
---@class onplay.params.gain_power
---@field public status onplay.Status
---@field public value? number
---@field public duration? number # Rounds that it lasts: 1 is this one, 0 the fight.
---@field public until? onplay.Trigger # It lasts until this trigger next fires.

---The same as `gain_status`, but its rules text says what the status does. Takes status: status, value: int = 1, duration: int = 0, until: trigger = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Status|onplay.params.gain_power
---@return any
function Ctx:gain_power(recipient, parameters) end

---The parameters of `ctx:apply_status`.
---@class onplay.params.apply_status
---@field public status onplay.Status
---@field public value? number

---Gives the recipient stacks that do it harm. One Artifact stops the whole application. Takes status: status, value: int = 1.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Status|onplay.params.apply_status
---@return any
function Ctx:apply_status(recipient, parameters) end

---Rolls a new enemy's HP, and plans its first move.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:arrive(recipient) end

---The parameters of `ctx:summon`.
---@class onplay.params.summon
---@field public card onplay.CardId|onplay.Entity

---Adds an enemy at the right of the board, and gives it. Takes card: card.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.CardId|onplay.Entity|onplay.params.summon
---@return any
function Ctx:summon(recipient, parameters) end

---An enemy makes its planned move, the queue empties, and it plans the next.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:act(recipient) end

---The effects that a pack adds.
---@class onplay.Ctx
---@field [string] any

---The fields that this pack adds.
---@class onplay.Entity
---@field public hp number # Health. It may fall below 0; `add_stat` and `set_stat` change `max_hp`.
---@field public cost number # The energy that playing it takes.
---@field public max_hp number # The maximum of `hp`.
---@field public energy number # What the player can still spend this turn.
---@field public max_energy number # What `energy` is set to as a turn starts.
---@field public draws number # How many cards the player draws as a turn starts.
---@field public extra_upgrades number # How often a card with `endless_upgrades` was upgraded past its last `_plus`.
---@field public times_hurt number # How many times a fighter has lost HP in this fight.
---@field public block number # Soaks up damage point for point. A fighter loses it as its own turn starts.
---@field public extra_hp number # An enemy arrives with its `hp` plus 0 to this much more, rolled evenly.
---@field public intent any # The kind of its planned move, which is `attack`, `debuff`, `defend`, `buff` or `unknown`.
---@field public intent_damage any # What each hit of its planned move would come to now, before Block.
---@field public intent_hits any # How many hits its planned move has.
---@field public intent_block any # The Block that its planned move would gain now.
---@field public strength number # Each of its hits deals that much more.
---@field public dexterity number # Each of its cards and moves gives that much more Block.
---@field public weak number # Its hits deal a quarter less. Drops by 1 each round.
---@field public vulnerable number # Hits on it deal half as much again. Drops by 1 each round.
---@field public frail number # Its cards and moves give a quarter less Block. Drops by 1 each round.
---@field public artifact number # Each stack stops one harmful status.
---@field public barricade number # Block is kept from turn to turn.
---@field public no_draw number # You draw no more cards.
---@field public poison number # It loses X HP as its turn starts. Then this drops by 1.
---@field public regeneration number # It heals X HP as its turn ends. Then this drops by 1.
---@field public metallicize number # At the end of your turn, gain X Block.
---@field public thorns number # Whenever the holder is hit, deal X damage to the attacker.
---@field public ritual number # It gains X Strength at the end of each round but the first.
---@field public enrage number # It gains X Strength whenever a Skill is played.
---@field public free number # For cards.
---@field public deck onplay.Entity[] # Seen by nobody.
---@field public hand onplay.Entity[] # Seen by its owner; at most 10 cards; more go to `discard`.
---@field public resolving onplay.Entity[] # Where a card is while it is played. Seen by all.
---@field public discard onplay.Entity[] # Seen by all.
---@field public exhaust onplay.Entity[] # Seen by all.
---@field public powers onplay.Entity[] # Played Powers, whose abilities listen there. Seen by all; in play.
---@field public board onplay.Entity[] # The living enemies, left to right. Seen by all; in play.
---@field [string] any

---The game's own vars.
---@class onplay.Game
---@field [string] any

---The fields of the event, whichever it is.
---@class onplay.Event
---@field public card onplay.Entity # Of Move, Trigger, Death, Play, Draw, Discard, Exhaust.
---@field public from onplay.Zone # Of Move.
---@field public to onplay.Zone # Of Move.
---@field public trigger onplay.Trigger # Of Trigger.
---@field public times number # Of Trigger.
---@field public source onplay.Entity # Of Heal, IncomingDamage, Damage, Debuff.
---@field public target onplay.Entity # Of Heal, Play, Hit, IncomingDamage, Damage, BlockGain, Debuff.
---@field public amount number # Of Heal, Hit, IncomingDamage, Damage, BlockGain, Debuff.
---@field public seat onplay.Entity # Of TurnStart, TurnEnd, HandKept, Cleanup, Draw, Reshuffle.
---@field public x number # Of Play.
---@field public free boolean # Of Play.
---@field public repeat boolean # Of Play.
---@field public attacker onplay.Entity # Of Hit.
---@field public killer onplay.Entity # Of Kill.
---@field public victim onplay.Entity # Of Kill.
---@field public status onplay.Status # Of Debuff.
---@field [string] any

---@alias onplay.CardId
---| string

---@alias onplay.CardType
---| "attack" # The card type `attack`.
---| "skill" # The card type `skill`.
---| "power" # Stays in `powers` once it is played.
---| "status" # Clutter that a fight adds. It cannot be played without the tag `playable`.
---| "curse" # Clutter that a deck starts with. It cannot be played without the tag `playable`.
---| "enemy" # Stands on `enemy.board`, and each round makes the move that its `pattern` planned.
---| string

---@alias onplay.Data
---| string

---@alias onplay.Stat
---| "hp" # Health. It may fall below 0; `add_stat` and `set_stat` change `max_hp`.
---| "cost" # The energy that playing it takes.
---| "max_hp" # The maximum of `hp`.
---| string

---@alias onplay.Status
---| "strength" # Each of its hits deals that much more.
---| "dexterity" # Each of its cards and moves gives that much more Block.
---| "weak" # Its hits deal a quarter less. Drops by 1 each round.
---| "vulnerable" # Hits on it deal half as much again. Drops by 1 each round.
---| "frail" # Its cards and moves give a quarter less Block. Drops by 1 each round.
---| "artifact" # Each stack stops one harmful status.
---| "barricade" # Block is kept from turn to turn.
---| "no_draw" # You draw no more cards.
---| "poison" # It loses X HP as its turn starts. Then this drops by 1.
---| "regeneration" # It heals X HP as its turn ends. Then this drops by 1.
---| "metallicize" # At the end of your turn, gain X Block.
---| "thorns" # Whenever the holder is hit, deal X damage to the attacker.
---| "ritual" # It gains X Strength at the end of each round but the first.
---| "enrage" # It gains X Strength whenever a Skill is played.
---| "free" # For cards.
---| string

---@alias onplay.Tag
---| "exhaust" # Once played, it is exhausted and not discarded.
---| "ethereal" # It is exhausted if it is in the hand when the turn ends.
---| "innate" # It is in the first hand.
---| "retain" # It stays in the hand when the turn ends.
---| "x_cost" # It costs all the energy there is, which is `event.x`.
---| "playable" # It can be played although it is a Status or a Curse.
---| "endless_upgrades" # It can always be upgraded; `extra_upgrades` counts those past its last `_plus`.
---| string

---@alias onplay.Trigger
---| "None" # Runs only from a chain, `run` or a pattern.
---| "Ongoing" # Applies for as long as its card is where it listens, and its conditions hold.
---| "OnHealed" # After it is healed. The triggerer is the source.
---| "OnDeath" # After it dies; heard by the abilities that it last had in play.
---| "OnDeathOther" # After another card of any seat dies. The triggerer is that card.
---| "StartOfTurn" # At the start of the owner's turn.
---| "EndOfTurn" # At the end of the owner's turn.
---| "StartOfFight" # Before the first turn; heard wherever the card is.
---| "EndOfTurnInHand" # At the end of the owner's turn, after `EndOfTurn`, if the card is in the hand.
---| "OnCleanup" # The last moment of the player's turn, before the hand is discarded. It is `immediate`.
---| "EndOfRound" # After the enemies have acted. It is `immediate`.
---| "OnPlay" # As it is played, wherever it is. It is `immediate`.
---| "OnPlayOther" # After another card is played and has taken its own steps. The triggerer is that card.
---| "OnDraw" # After the owner draws. The triggerer is the card.
---| "OnExhaust" # After this card is exhausted.
---| "OnExhaustOther" # After another card is exhausted. The triggerer is that card.
---| "OnHit" # After it is hit, even for nothing. The triggerer is the attacker. It is `immediate`.
---| "OnDamaged" # After it loses HP. The triggerer is the source.
---| "OnDealDamage" # After it makes a fighter, the triggerer, lose HP. It is `immediate`, so it counts on the fight's last blow too.
---| "OnKill" # After it kills an enemy, the triggerer. It is `immediate`, so it counts on the last kill too.
---| "OnGainBlock" # After it gains Block.
---| string

---@alias onplay.Var
---| "energy" # What the player can still spend this turn.
---| "max_energy" # What `energy` is set to as a turn starts.
---| "draws" # How many cards the player draws as a turn starts.
---| "extra_upgrades" # How often a card with `endless_upgrades` was upgraded past its last `_plus`.
---| "times_hurt" # How many times a fighter has lost HP in this fight.
---| "block" # Soaks up damage point for point. A fighter loses it as its own turn starts.
---| "extra_hp" # An enemy arrives with its `hp` plus 0 to this much more, rolled evenly.
---| string

---@alias onplay.Zone
---| "deck" # Seen by nobody.
---| "hand" # Seen by its owner; at most 10 cards; more go to `discard`.
---| "resolving" # Where a card is while it is played. Seen by all.
---| "discard" # Seen by all.
---| "exhaust" # Seen by all.
---| "powers" # Played Powers, whose abilities listen there. Seen by all; in play.
---| "board" # The living enemies, left to right. Seen by all; in play.
---| string
