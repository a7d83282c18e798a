taskv3_cassette: 2
observation_format: 2
answered_by: SmolLM2-135M-Instruct
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings:
- 1 no_tool_call nudge
- 2 no_tool_call nudge
- 2 budget final_turn turns
- 3 no_tool_call nudge
start:
- task:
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
  calls: []
  then:
  - note no_tool_call: {}
- say: |-
    You should only call the tool to go on, or finish to end the run.

    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for
  calls: []
  then:
  - note no_tool_call: {}
  - note final_turn: {cap: turns}
- say: |-
    You should only call the tool to go on, or finish to end the run.

    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for
  calls: []
  then:
  - note no_tool_call: {}
  - page: |-
      url=/
      title="Corner shop"
      heading "Opening hours"
      text "We open at 9 on weekdays."
    widths: h1=99, text=99
    end: {status: budget_exhausted}
bookkeeping: |-
  noise={"names":{"port1":""}} optional_parameters=["tool_choice"]
  [1747,60]
  [1839,60,1806]
  [1946,60,1898]
turn_count: 3
