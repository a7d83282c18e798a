taskv3_cassette: 3
observation_format: 2
answered_by: SmolLM2-135M-Instruct
checks: [console, sockets, downloads, charts, layout]
firings:
- 1 no_tool_call nudge
- 2 no_tool_call nudge
- 2 budget final_turn turns
- 3 no_tool_call nudge
start:
- event: task
  facts:
    goal: Find out when the shop opens
    max_turns: 2
    url: http://127.0.0.1:<<port1>>
turns:
- say: |-
    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for the shop's menu.
       - Then, check the page's URL.
       - Finally,
  steps:
  - {event: note, name: no_tool_call}
- say: |-
    You should only call the tool to go on, or finish to end the run.

    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for
  steps:
  - {event: note, name: no_tool_call}
  - event: note
    name: final_turn
    facts: {cap: turns}
- say: |-
    You should only call the tool to go on, or finish to end the run.

    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for
  steps:
  - {event: note, name: no_tool_call}
  - page: |-
      url "http://127.0.0.1:<<port1>>/"
      title "Corner shop"
      heading "Opening hours"
      text "We open at 9 on weekdays."
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '99', text: '99'}
    event: end
    facts: {status: budget_exhausted}
bookkeeping:
  optional_parameters: [tool_choice]
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1747, output_tokens: 60}
  - turn: 2
    usage: {input_tokens: 1839, output_tokens: 60, cached_tokens: 1806}
  - turn: 3
    usage: {input_tokens: 1946, output_tokens: 60, cached_tokens: 1898}
turn_count: 3
