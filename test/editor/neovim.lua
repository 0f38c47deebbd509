-- Hovers line 1, reads the diagnostics of line 2 and completes line 3, with a user's keys.
-- Prints what it saw as JSON.

-- Yields to the editor, which reads no keys during vim.wait().
local function wait_for(what, check)
  local thread, deadline = coroutine.running(), os.time() + 60
  while not check() do
    assert(os.time() < deadline, 'no ' .. what)
    vim.defer_fn(function() coroutine.resume(thread) end, 20)
    coroutine.yield()
  end
end

local function look()
  local seen = { filetype = vim.bo.filetype }
  wait_for('diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
  seen.rules = vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(0, { lnum = 1 }))

  vim.api.nvim_input('ggK')
  wait_for('hover', function() return vim.b.lsp_floating_preview end)
  local hover = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
  seen.hover = table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, true), '\n')

  local typed = vim.fn.getline(3)
  vim.api.nvim_input('3GA<C-x><C-o>')
  wait_for('completion', function() return vim.fn.getline(3) ~= typed end)
  seen.completed = vim.fn.getline(3)
  return seen
end

coroutine.wrap(function()
  local ok, result = pcall(look)
  if ok then io.stdout:write(vim.json.encode(result)) else io.stderr:write(result) end
  vim.cmd(ok and 'qall!' or 'cquit!')
end)()
