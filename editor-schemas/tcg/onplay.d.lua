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

---The parameters of `ctx:carry_out`.
---@class onplay.params.carry_out
---@field public aim? onplay.Entity
---@field public paid? number
---@field public slot? onplay.Entity

---Plays a card that is already paid for. The action `play` and the effect `play` end in this. Takes aim: entity = none, paid: int = 0, slot: entity = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? onplay.Entity|onplay.params.carry_out
---@return any
function Ctx:carry_out(recipient, parameters) end

---The parameters of `ctx:play`.
---@class onplay.params.play
---@field public target? onplay.Entity

---Moves a card to `resolving` at once, and plays it without paying when the queue is empty. With no legal `target` given, it takes a random legal one. Takes target: entity = none.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? onplay.Entity|onplay.params.play
---@return any
function Ctx:play(recipient, parameters) end

---It cannot attack, or pay an `exhaust` cost, until its owner's next turn.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:exhaust(recipient) end

---It is no longer exhausted.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:ready(recipient) end

---The parameters of `ctx:damage`.
---@class onplay.params.damage
---@field public value number
---@field public source? onplay.Entity

---Deals damage. Gives the final amount. Takes value: int, source: entity = self.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters number|onplay.params.damage
---@return any
function Ctx:damage(recipient, parameters) end

---On the board, leaves a card dying whatever heals it. Elsewhere, discards it with no `Death`.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:destroy(recipient) end

---The parameters of `ctx:draw`.
---@class onplay.params.draw
---@field public value? number

---Draws cards, and gives them. With a full hand the card is discarded instead; each draw from an empty deck adds 1 to `fatigue` and deals that much damage. Takes value: int = 1.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? number|onplay.params.draw
---@return any
function Ctx:draw(recipient, parameters) end

---The parameters of `ctx:gain_mana`.
---@class onplay.params.gain_mana
---@field public value? number

---Adds to a seat's `mana`, which may pass `max_mana`. Takes value: int = 1.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? number|onplay.params.gain_mana
---@return any
function Ctx:gain_mana(recipient, parameters) end

---The parameters of `ctx:send`.
---@class onplay.params.send
---@field public zone onplay.Zone
---@field public seat? onplay.Entity # Whose zone. The default is the card's owner.
---@field public position? "usual"|"top"|"bottom"|"random"

---Moves a card to a zone; this is not a death. Onto the board, it is summoned. Gives the card. Takes zone: zone, seat: entity = none, position: usual or top or bottom or random = usual.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Zone|onplay.params.send
---@return any
function Ctx:send(recipient, parameters) end

---The parameters of `ctx:copy`.
---@class onplay.params.copy
---@field public zone onplay.Zone
---@field public seat? onplay.Entity

---Makes a new card like a card or a definition, and gives it. From board to board it keeps damage, one-off changes and statuses. Onto the board, it is summoned. Takes zone: zone, seat: entity = owner.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.Zone|onplay.params.copy
---@return any
function Ctx:copy(recipient, parameters) end

---The parameters of `ctx:transform`.
---@class onplay.params.transform
---@field public card onplay.CardId|onplay.Entity

---The same card, where it is, takes another definition. On the board it is exhausted. Takes card: card.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.CardId|onplay.Entity|onplay.params.transform
---@return any
function Ctx:transform(recipient, parameters) end

---Exhausts a card that has just come onto the board, and raises `Summon`.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@return any
function Ctx:arrive(recipient) end

---The parameters of `ctx:summon`.
---@class onplay.params.summon
---@field public card onplay.CardId|onplay.Entity

---Puts a new card in a seat's lowest free slot, or in a free slot, exhausted. Gives the card. Takes card: card.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters onplay.CardId|onplay.Entity|onplay.params.summon
---@return any
function Ctx:summon(recipient, parameters) end

---The parameters of `ctx:take_control`.
---@class onplay.params.take_control
---@field public seat? onplay.Entity

---Moves a board card, as it is and exhausted, to a seat's lowest free slot. Takes seat: entity = owner.
---@param recipient onplay.Entity|onplay.Entity[]|nil
---@param parameters? onplay.Entity|onplay.params.take_control
---@return any
function Ctx:take_control(recipient, parameters) end

---The effects that a pack adds.
---@class onplay.Ctx
---@field [string] any

---The fields that this pack adds.
---@class onplay.Entity
---@field public hp number # Health. It may fall below 0; `add_stat` and `set_stat` change `max_hp`.
---@field public cost number # The mana that playing it takes.
---@field public attack number # The damage that it deals in a fight.
---@field public max_hp number # The maximum of `hp`.
---@field public mana number # What a seat can still spend this turn. It may pass `max_mana`.
---@field public max_mana number # What `mana` refills to.
---@field public fatigue number # How many draws a seat has missed.
---@field public bearer onplay.Entity # The character that bears this equipment.
---@field public played_to onplay.Zone # The zone that playing a card takes it to. Card types set it.
---@field public exhausted any # It has acted, or has just arrived and has no `haste`.
---@field public taunt number # Enemies must attack a card with taunt, unless it also has stealth.
---@field public lifesteal number # Its owner is healed by the damage that it deals.
---@field public stealth number # Enemies cannot attack it, or pick it with `PlayTarget` or `SelectTarget`. Attacking ends it.
---@field public haste number # Entering play, `transform` and `take_control` do not count as exhausting it.
---@field public paralyzed number # It cannot attack or activate.
---@field public armor number # Each damage to it is that many stacks less.
---@field public shield number # Cancels the next damage to it, and loses a stack.
---@field public poison number # It takes its stacks as damage at the start of its owner's turn.
---@field public deathtouch number # A card that it damages is destroyed.
---@field public deck onplay.Entity[] # Seen by nobody.
---@field public hand onplay.Entity[] # Seen by its owner; at most 10 cards; more go to `discard`.
---@field public board onplay.Entity[] # Seen by all; in play; 7 slots.
---@field public secrets onplay.Entity[] # Seen by its owner; in play.
---@field public equipment onplay.Entity[] # Seen by all; in play.
---@field public resolving onplay.Entity[] # Seen by all.
---@field public discard onplay.Entity[] # Seen by all.
---@field [string] any

---The game's own vars.
---@class onplay.Game
---@field [string] any

---The fields of the event, whichever it is.
---@class onplay.Event
---@field public card onplay.Entity # Of Move, Trigger, Death, Play, Summon, Draw.
---@field public from onplay.Zone # Of Move.
---@field public to onplay.Zone # Of Move.
---@field public trigger onplay.Trigger # Of Trigger.
---@field public times number # Of Trigger.
---@field public source onplay.Entity # Of Heal, Damage.
---@field public target onplay.Entity # Of Heal, Play, Damage.
---@field public amount number # Of Heal, Damage.
---@field public seat onplay.Entity # Of TurnStart, TurnEnd, Draw.
---@field public paid number # Of Play.
---@field public slot onplay.Entity # Of Play.
---@field public attacker onplay.Entity # Of Attack, Blows.
---@field public defender onplay.Entity # Of Attack, Blows.
---@field public killer onplay.Entity # Of Kill.
---@field public victim onplay.Entity # Of Kill.
---@field [string] any

---@alias onplay.CardId
---| string

---@alias onplay.CardType
---| "character" # Takes a slot, attacks and strikes back.
---| "artifact" # Takes a slot, but cannot attack or strike back.
---| "spell" # Waits in `resolving` until the queue is empty, then is discarded.
---| "secret" # Lies hidden until one of its abilities, other than `OnPlay`, triggers.
---| "equipment" # Is played on an allied character, replaces what that bore, and leaves play with it.
---| string

---@alias onplay.Data
---| string

---@alias onplay.Stat
---| "hp" # Health. It may fall below 0; `add_stat` and `set_stat` change `max_hp`.
---| "cost" # The mana that playing it takes.
---| "attack" # The damage that it deals in a fight.
---| "max_hp" # The maximum of `hp`.
---| string

---@alias onplay.Status
---| "taunt" # Enemies must attack a card with taunt, unless it also has stealth.
---| "lifesteal" # Its owner is healed by the damage that it deals.
---| "stealth" # Enemies cannot attack it, or pick it with `PlayTarget` or `SelectTarget`. Attacking ends it.
---| "haste" # Entering play, `transform` and `take_control` do not count as exhausting it.
---| "paralyzed" # It cannot attack or activate.
---| "armor" # Each damage to it is that many stacks less.
---| "shield" # Cancels the next damage to it, and loses a stack.
---| "poison" # It takes its stacks as damage at the start of its owner's turn.
---| "deathtouch" # A card that it damages is destroyed.
---| string

---@alias onplay.Tag
---| string

---@alias onplay.Trigger
---| "None" # Runs only from a chain, `run` or a pattern.
---| "Ongoing" # Applies for as long as its card is where it listens, and its conditions hold.
---| "OnHealed" # After it is healed. The triggerer is the source.
---| "OnDeath" # After it dies; heard by the abilities that it last had in play.
---| "OnDeathOther" # After another card of any seat dies. The triggerer is that card.
---| "StartOfTurn" # At the start of the owner's turn.
---| "EndOfTurn" # At the end of the owner's turn.
---| "OnPlay" # After it is played; heard wherever the card is.
---| "OnPlayOther" # After another card of any seat is played. The triggerer is that card.
---| "OnSummonOther" # After another card is played onto the board or summoned. The triggerer is that card.
---| "OnBeforeAttack" # When it attacks, before the blows. The triggerer is the defender.
---| "OnBeforeDefend" # When it is attacked, before the blows. The triggerer is the attacker.
---| "OnAttackOther" # When an attack is declared that it has no part in. The triggerer is the attacker.
---| "OnKill" # After its blow leaves a card dying. The triggerer is that card.
---| "OnAfterAttack" # After it attacks and survives. The triggerer is the defender.
---| "OnAfterDefend" # After it is attacked and survives. The triggerer is the attacker.
---| "Activate" # When the owner takes the action `activate` and pays the ability's `cost`.
---| "OnDamaged" # After it takes damage. The triggerer is the source.
---| "OnDraw" # After the owner draws. The triggerer is the card.
---| "OnLeavePlay" # After it leaves play; heard by the abilities that it last had there.
---| string

---@alias onplay.Var
---| "mana" # What a seat can still spend this turn. It may pass `max_mana`.
---| "max_mana" # What `mana` refills to.
---| "fatigue" # How many draws a seat has missed.
---| "bearer" # The character that bears this equipment.
---| "played_to" # The zone that playing a card takes it to. Card types set it.
---| string

---@alias onplay.Zone
---| "deck" # Seen by nobody.
---| "hand" # Seen by its owner; at most 10 cards; more go to `discard`.
---| "board" # Seen by all; in play; 7 slots.
---| "secrets" # Seen by its owner; in play.
---| "equipment" # Seen by all; in play.
---| "resolving" # Seen by all.
---| "discard" # Seen by all.
---| string
