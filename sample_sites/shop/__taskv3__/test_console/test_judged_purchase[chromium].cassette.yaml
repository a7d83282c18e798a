taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Buy three of the cheapest mug, and report the order's number and total
    data:
      name: Ada Lovelace
      email: ada@example.test
      address: 12 Harbour Street, Bergen
      country: Norway
    url: http://127.0.0.1:<<port1>>
    output: {order_number: string, total: number | string}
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
    call: click
    args: {selector: link "Red mug"}
    result: ok
    facts: {target: link "Red mug"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/"
      - title "Kiln"
      + url "http://127.0.0.1:<<port1>>/products/red-mug"
      + title "Red mug"
      @@
      - heading "Pottery for every day"
      - searchbox "Search products"
      - button "Search"
      - link "Blue mug" href="/products/blue-mug"
      - text "$19.00"
      - link "Red mug" href="/products/red-mug"
      + heading "Red mug"
      @@
      - link "Green teapot" href="/products/green-teapot"
      - text "$42.00"
      - link "Amber bowl" href="/products/amber-bowl"
      - text "$24.00"
      + text "Enamel, 300 ml."
      + spinbutton "Quantity" value="1" required
      + button "Add to cart"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '27', h1: '27', header: '100', main: '78', section: '75', text: '100'}
    call: type
    args: {selector: spinbutton "Quantity", text: '3'}
    result: ok
    facts: {target: spinbutton "Quantity"}
  - page: |-
      @@
      - spinbutton "Quantity" value="1" required
      + spinbutton "Quantity" value="3" required
    call: click
    args: {selector: button "Add to cart"}
    result: ok
    facts: {target: button "Add to cart"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/products/red-mug"
      - title "Red mug"
      + url "http://127.0.0.1:<<port1>>/cart"
      + title "Your cart"
      @@
      - heading "Red mug"
      - text "$17.00"
      - text "Enamel, 300 ml."
      - spinbutton "Quantity" value="3" required
      - button "Add to cart"
      + heading "Your cart"
      + text "Red mug × 3"
      + text "$51.00"
      + button "Remove"
      + text "Total: $51.00"
      + link "Checkout" href="/checkout"
    effects:
    - kind: request
      subject: POST /cart → 303
      fields: {product: red-mug, quantity: '3'}
    findings:
    - kind: layout
      subject: widths
      fields:
        form: '12'
        h1: '36'
        header: '100'
        main: '78'
        section: '41'
        table: '36'
        text: '100'
    call: click
    args: {selector: link "Checkout"}
    result: ok
    facts: {target: link "Checkout"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/cart"
      - title "Your cart"
      + url "http://127.0.0.1:<<port1>>/checkout"
      + title "Checkout"
      @@
      - heading "Your cart"
      + heading "Delivery"
      + textbox "Full name" required
      + textbox "Email" required
      + textbox "Address" required
      + combobox "Country" value="Choose…" options=["Choose…", "Denmark", "Norway", "Sweden"] required
      + button "Place order"
      @@
      - text "$51.00"
      - button "Remove"
      @@
      - link "Checkout" href="/checkout"
    findings:
    - kind: layout
      subject: widths
      fields:
        aside: '29'
        form: '44'
        h1: '39'
        header: '100'
        main: '78'
        section: '75'
        text: '100'
    call: type
    args: {selector: textbox "Full name", text: Ada Lovelace}
    result: ok
    facts: {target: textbox "Full name"}
  - page: |-
      @@
      - textbox "Full name" required
      + textbox "Full name" value="Ada Lovelace" required
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@example.test" required
    call: type
    args: {selector: textbox "Address", text: '12 Harbour Street, Bergen'}
    result: ok
    facts: {target: textbox "Address"}
  - page: |-
      @@
      - textbox "Address" required
      + textbox "Address" value="12 Harbour Street, Bergen" required
    call: select_option
    args: {selector: combobox "Country", label: Norway}
    result: ok
    facts: {target: combobox "Country", value: Norway}
  - page: |-
      @@
      - combobox "Country" value="Choose…" options=["Choose…", "Denmark", "Norway", "Sweden"] required
      + combobox "Country" value="Norway" options=["Choose…", "Denmark", "Norway", "Sweden"] required
    call: click
    args: {selector: button "Place order"}
    result: ok
    facts: {target: button "Place order"}
  - {call: observe, result: ok}
- steps:
  - {event: question, name: goal_check}
  - call: finish
    args:
      status: completed
      reason: Ordered three Red mugs, the cheapest at $17.00.
      extracted_output: {order_number: <<value1>>, total: '51.00'}
- steps:
  - event: ok
    name: finish
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/checkout"
      - title "Checkout"
      + url "http://127.0.0.1:<<port1>>/thanks"
      + title "Thank you"
      @@
      - heading "Delivery"
      - textbox "Full name" value="Ada Lovelace" required
      - textbox "Email" value="ada@example.test" required
      - textbox "Address" value="12 Harbour Street, Bergen" required
      - combobox "Country" value="Norway" options=["Choose…", "Denmark", "Norway", "Sweden"] required
      - button "Place order"
      - text "Red mug × 3"
      + heading "Thank you"
      + text "Order <<value1>> was placed on <<date>>."
      @@
        text "Total: $51.00"
      + text "A receipt is on its way to ada@example.test."
    effects:
    - kind: request
      subject: POST /checkout → 303
      fields:
        address: 12 Harbour Street, Bergen
        country: Norway
        email: ada@example.test
        name: Ada Lovelace
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    event: end
    facts: {status: completed}
  - call: answer
    args: {verdict: achieved, quote: ''}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: '', value1: ''}
    literals: [cdb5fa47]
  turns:
  - turn: 1
    usage: {input_tokens: 1500, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1624, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 3
    usage: {input_tokens: 1662, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: quantity, form: /cart}
    - step: 2
      targets:
        selector: {form: /cart}
      effects: {url_moved: true}
  - turn: 4
    usage: {input_tokens: 1774, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 4}
  - turn: 5
    usage: {input_tokens: 1872, output_tokens: 62}
    probes:
      fingerprint: [same, new]
      identity: [same, same, same, same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
    - step: 2
      targets:
        selector: {name: email}
    - step: 3
      targets:
        selector: {name: address}
    - step: 4
      targets:
        selector: {name: country}
    - step: 5
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 6
    usage: {input_tokens: 2046, output_tokens: 38}
  - turn: 7
    usage: {input_tokens: 748, output_tokens: 14}
turn_count: 7
