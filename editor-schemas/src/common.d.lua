---@meta
-- Written by `onplay schema`, for the Lua language server. The game never runs this file.

---A seat, a slot, a card in the game or a card's definition. Its fields are read-only.
---@class onplay.Entity
-- BUILT-IN FIELDS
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
