taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 state_revisit shadow, 6 perception_stall nudge, 15 perception_stall shadow]
start:
- task: {goal: Get the sales report, url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
  then:
  - note perception_stall: {tool: get_html}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: form h1}
    ok: {target: element "Sales report"}
- steps:
  - get_html: {selector: h1}
    ok: {target: element "Sales report"}
- steps:
  - finish: {status: terminated, reason: The report never comes.}
    ok: {finished: terminated}
  then:
  - page: |-
      url=/frozen
      title="Sales report"
      use header
      use footer
    widths: form=41, h1=36, header=100, main=78, text=36
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,10]
  [1404,12] 0:same=1
  [1428,10] 0:same=1
  [1450,12] 0:same=1
  [1474,10] 0:same=1
  [1496,12] 0:same=1
  [1620,10] 0:same=1
  [1642,12] 0:same=1
  [1666,10] 0:same=1
  [1688,12] 0:same=1
  [1712,10] 0:same=1
  [1734,12] 0:same=1
  [1758,10] 0:same=1
  [1780,12] 0:same=1
  [1804,10] 0:same=1
  [1826,20]
turn_count: 16
