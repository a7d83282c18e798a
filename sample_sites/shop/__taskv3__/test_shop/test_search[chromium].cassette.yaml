taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Which mugs are for sale?
    url: http://127.0.0.1:<<port1>>
    output: [string]
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/"
      title "Kiln"
      link "Kiln" href="/"
      link "Find an order" href="/orders"
      link "Cart" href="/cart"
      heading "Pottery for every day"
      searchbox "Search products"
      button "Search"
      link "Blue mug" href="/products/blue-mug"
      text "$19.00"
      link "Red mug" href="/products/red-mug"
      text "$17.00"
      link "Green teapot" href="/products/green-teapot"
      text "$42.00"
      link "Amber bowl" href="/products/amber-bowl"
      text "$24.00"
    findings:
    - kind: layout
      subject: widths
      fields:
        article: 18 18 18 18
        form: '75'
        h1: '75'
        header: '100'
        main: '78'
        section: '75'
        text: '100'
    call: type
    args: {selector: searchbox "Search products", text: mug, press_enter: true}
    result: ok
    facts: {target: searchbox "Search products"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: The shop sells two mugs.
      extracted_output: [Blue mug, Red mug]
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/"
      + url "http://127.0.0.1:<<port1>>/?q=mug"
      @@
      - heading "Pottery for every day"
      - searchbox "Search products"
      + heading "Results for “mug”"
      + searchbox "Search products" value="mug"
      @@
      - link "Green teapot" href="/products/green-teapot"
      - text "$42.00"
      - link "Amber bowl" href="/products/amber-bowl"
      - text "$24.00"
    findings:
    - kind: layout
      subject: widths
      fields:
        article: 18 18
        form: '75'
        h1: '75'
        header: '100'
        main: '78'
        section: '75'
        text: '100'
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1228, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1352, output_tokens: 22}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: q, form: /}
      effects: {url_moved: true}
  - turn: 3
    usage: {input_tokens: 1412, output_tokens: 32}
turn_count: 3
