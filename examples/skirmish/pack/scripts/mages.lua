local M = {}

---Finds all that the bolt reaches before it strikes, so that nothing that it sets off can bend it.
---@param ctx onplay.Ctx
---@param args {value: integer}
function M.arc(ctx, args)
  local first = ctx.target
  local row = first.owner.slots
  local hits = { { card = first, amount = args.value } }
  for _, way in ipairs({ -1, 1 }) do
    for distance = 1, args.value - 1 do
      local slot = row[first.position + way * distance]
      if slot == nil or slot.card == nil then
        break
      end
      table.insert(hits, { card = slot.card, amount = args.value - distance })
    end
  end
  for _, hit in ipairs(hits) do
    ctx:damage(hit.card, hit.amount)
  end
end

return M
