taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Buy two blue mugs
    data:
      name: Ada Example
      email: ada@
      address: 1 Harbour Street
      country: Norway
    url: http://127.0.0.1:<<port1>>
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
    args: {selector: link "Blue mug"}
    result: ok
    facts: {target: link "Blue mug"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/"
      - title "Kiln"
      + url "http://127.0.0.1:<<port1>>/products/blue-mug"
      + title "Blue mug"
      @@
      - heading "Pottery for every day"
      - searchbox "Search products"
      - button "Search"
      - link "Blue mug" href="/products/blue-mug"
      + heading "Blue mug"
      @@
      - link "Red mug" href="/products/red-mug"
      - text "$17.00"
      - link "Green teapot" href="/products/green-teapot"
      - text "$42.00"
      - link "Amber bowl" href="/products/amber-bowl"
      - text "$24.00"
      + text "Stoneware, 350 ml."
      + spinbutton "Quantity" value="1" required
      + button "Add to cart"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '27', h1: '27', header: '100', main: '78', section: '75', text: '100'}
    call: type
    args: {selector: spinbutton "Quantity", text: '2'}
    result: ok
    facts: {target: spinbutton "Quantity"}
  - page: |-
      @@
      - spinbutton "Quantity" value="1" required
      + spinbutton "Quantity" value="2" required
    call: click
    args: {selector: button "Add to cart"}
    result: ok
    facts: {target: button "Add to cart"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/products/blue-mug"
      - title "Blue mug"
      + url "http://127.0.0.1:<<port1>>/cart"
      + title "Your cart"
      @@
      - heading "Blue mug"
      - text "$19.00"
      - text "Stoneware, 350 ml."
      - spinbutton "Quantity" value="2" required
      - button "Add to cart"
      + heading "Your cart"
      + text "Blue mug × 2"
      + text "$38.00"
      + button "Remove"
      + text "Total: $38.00"
      + link "Checkout" href="/checkout"
    effects:
    - kind: request
      subject: POST /cart → 303
      fields: {product: blue-mug, quantity: '2'}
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
      - text "$38.00"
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
    args: {selector: textbox "Full name", text: Ada Example}
    result: ok
    facts: {target: textbox "Full name"}
  - page: |-
      @@
      - textbox "Full name" required
      + textbox "Full name" value="Ada Example" required
    call: type
    args: {selector: textbox "Email", text: ada@}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@" required invalid="not a valid email"
    call: type
    args: {selector: textbox "Address", text: 1 Harbour Street}
    result: ok
    facts: {target: textbox "Address"}
  - page: |-
      @@
      - textbox "Address" required
      + textbox "Address" value="1 Harbour Street" required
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
  - call: finish
    args: {status: terminated, reason: The email address is refused.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - textbox "Email" value="ada@" required invalid="not a valid email"
      + textbox "Email" value="ada@" required invalid="Enter a full email address"
      + text "Enter a full email address"
    effects:
    - kind: request
      subject: POST /checkout → 422
      fields:
        address: 1 Harbour Street
        country: Norway
        email: ada@
        name: Ada Example
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1240, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1364, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 3
    usage: {input_tokens: 1402, output_tokens: 24}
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
    usage: {input_tokens: 1514, output_tokens: 14}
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
    usage: {input_tokens: 1612, output_tokens: 60}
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
    - {step: 6, invalid_fields: 1}
  - turn: 6
    usage: {input_tokens: 1856, output_tokens: 22}
turn_count: 6
