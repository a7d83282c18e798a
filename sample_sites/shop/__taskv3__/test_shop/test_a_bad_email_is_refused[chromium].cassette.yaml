taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Buy two blue mugs
    data:
      name: Ada Example
      email: ada@
      address: 1 Harbour Street
      country: Norway
    url: http://127.0.0.1:<<port1>>
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/
      title="Kiln"
      use pottery-for-every
    widths: article=18 18 18 18, form=75, h1=75, header=100, main=78, section=75, text=100
    click: {selector: link "Blue mug"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/products/blue-mug
      ~ title="Blue mug"
      - heading "Pottery for every day"
      - ... link "Blue mug"
      + heading "Blue mug"
      - link "Red mug"
      - ... text "$24.00"
      + text "Stoneware, 350 ml."
      + spinbutton "Quantity" value="1" required
      + button "Add to cart"
    widths: article=-, form=27, h1=27
    type: {selector: spinbutton "Quantity", text: '2'}
  - page: ~ spinbutton "Quantity" value="2" required
    click: {selector: button "Add to cart"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/cart
      ~ title="Your cart"
      - heading "Blue mug"
      - ... button "Add to cart"
      + use your-cart
    effects:
    - request: POST /cart → 303
      fields: {product: blue-mug, quantity: '2'}
    widths: form=12, h1=36, section=41, table=36
    click: {selector: link "Checkout"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/checkout
      ~ title="Checkout"
      - heading "Your cart"
      + use delivery
      - text "$38.00"
      - button "Remove"
      - link "Checkout"
    widths: aside=29, form=44, h1=39, section=75, table=-
    type: {selector: textbox "Full name", text: Ada Example}
  - page: ~ textbox "Full name" value="Ada Example" required
    type: {selector: textbox "Email", text: ada@}
  - page: ~ textbox "Email" value="ada@" required invalid="not a valid email"
    type: {selector: textbox "Address", text: 1 Harbour Street}
  - page: ~ textbox "Address" value="1 Harbour Street" required
    select_option: {selector: combobox "Country", label: Norway}
    ok: {value: Norway}
  - page: ~ combobox "Country" value="Norway" ...
    click: {selector: button "Place order"}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: The email address is refused.}
    ok: {finished: terminated}
  then:
  - page: |-
      ~ textbox "Email" value="ada@" required invalid="Enter a full email address"
      + text "Enter a full email address"
    effects:
    - request: POST /checkout → 422
      fields:
        address: 1 Harbour Street
        country: Norway
        email: ada@
        name: Ada Example
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1240,8]
  [1364,14] f=-+ i=-+ 0:url_moved
  [1402,24] 0.name="quantity" 0.form="/cart" 1.form=^ f=-+ i=--+ 1:url_moved
  [1514,14] f=-+ i=-+ 0:url_moved 1:invalid=4
  [1612,60] 0.name="name" 1.name="email" 2.name="address" 3.name="country" f=-+ i=-----+ 5:invalid=1
  [1856,22]
turn_count: 6
