taskv3_cassette: 1
observation_format: 1
answered_by: SmolLM2-135M-Instruct
turns:
- saw:
  - task:
      goal: Find out when the shop opens
      max_turns: 2
      url: http://127.0.0.1:<<port1>>
  say: |-
    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for the shop's menu.
       - Then, check the page's URL.
       - Finally,
  calls: []
  usage: [1747, 60, 0]
- saw:
  - note no_tool_call: {}
  say: |-
    You should only call the tool to go on, or finish to end the run.

    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for
  calls: []
  usage: [1839, 60, 1806]
- saw:
  - note no_tool_call: {}
  - note final_turn: {cap: turns}
  say: |-
    You should only call the tool to go on, or finish to end the run.

    Here are the steps you need to take to find out when the shop opens:
    1. Use the given data:
       - First, look for the shop opener.
       - Next, look for
  calls: []
  usage: [1946, 60, 1898]
finally:
  saw:
  - note no_tool_call: {}
  - end:
      status: budget_exhausted
      page: |-
        url=http://127.0.0.1:<<port1>>/
        title="Corner shop"
        heading "Opening hours"
        text "We open at 9 on weekdays."
optional_parameters: [tool_choice]
firings:
- 1 no_tool_call nudge
- 2 no_tool_call nudge
- 2 budget final_turn turns
- 3 no_tool_call nudge
turn_count: 3
