taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: 'The Last Man is by Mary Shelley and came out on the 23rd of that month: correct it'
    secrets: [placeholder_password]
    <<age>>: <<time>>
    url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/admin/login/?next=/admin/bookshop/book/"
      title "Log in | Django site admin"
      link "Django administration" href="/admin/"
      button "Toggle theme (current theme: auto)"
      textbox "Username:" required
      textbox "Password:" type="password" required
      button "Log in"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '28', header: '31', main: '31', text: '28'}
    call: type
    args: {selector: 'textbox "Username:"', text: librarian}
    result: ok
    facts: {target: 'textbox "Username:"'}
  - page: |-
      @@
      - textbox "Username:" required
      + textbox "Username:" value="librarian" required
    call: type
    args: {selector: 'textbox "Password:"', text: placeholder_password}
    result: ok
    facts: {target: 'textbox "Password:"'}
  - page: |-
      @@
      - textbox "Password:" type="password" required
      + textbox "Password:" type="password" filled required
    call: click
    args: {selector: button "Log in"}
    result: ok
    facts: {target: button "Log in"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/admin/login/?next=/admin/bookshop/book/"
      - title "Log in | Django site admin"
      + url "http://127.0.0.1:<<port1>>/admin/bookshop/book/"
      + title "Select book to change | Django site admin"
      @@
      + text "Welcome, librarian."
      + link "View site" href="/"
      + text "/"
      + link "Change password" href="/admin/password_change/"
      + text "/"
      + button "Log out"
        button "Toggle theme (current theme: auto)"
      @@
      - textbox "Username:" value="librarian" required
      - textbox "Password:" type="password" filled required
      - button "Log in"
      + link "Home" href="/admin/"
      + text "›"
      + link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
      + text "› Books"
      + button "Toggle navigation"
      + searchbox "Filter navigation items" placeholder="Start typing to filter…"
      + link "Authentication and Authorization" href="/admin/auth/"
      + link "Groups" href="/admin/auth/group/"
      + link "Add" within="Groups" href="/admin/auth/group/add/"
      + link "Users" href="/admin/auth/user/"
      + link "Add" within="Users" href="/admin/auth/user/add/"
      + link "Bookshop" within="Sidebar" href="/admin/bookshop/"
      + link "Authors" href="/admin/bookshop/author/"
      + link "Add" within="Authors" href="/admin/bookshop/author/add/"
      + link "Books" href="/admin/bookshop/book/" current
      + link "Add" within="Books" href="/admin/bookshop/book/add/"
      + heading "Select book to change"
      + link "Add book" href="/admin/bookshop/book/add/"
      + img "Search"
      + textbox "Search"
      + button "Search"
      + combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
      + button "Go"
      + text "0 of 3 selected"
      + checkbox "Select all objects on this page for an action"
      + link "Title" href="/admin/bookshop/book/?o=1"
      + link "Author" href="/admin/bookshop/book/?o=2"
      + link "Published" href="/admin/bookshop/book/?o=3"
      + checkbox "Select this object for an action - The Last Man"
      + link "The Last Man" href="/admin/bookshop/book/3/change/"
      + text "Percy Shelley | Jan. 10, 1826"
      + checkbox "Select this object for an action - Frankenstein"
      + link "Frankenstein" href="/admin/bookshop/book/2/change/"
      + text "Mary Shelley | Jan. 1, 1818"
      + checkbox "Select this object for an action - Emma"
      + link "Emma" href="/admin/bookshop/book/1/change/"
      + text "Jane Austen | Dec. 23, 1815"
      + text "3 books"
    effects:
    - kind: request
      subject: POST /admin/login/?next=/admin/bookshop/book/ → 302
      fields:
        csrfmiddlewaretoken: <<csrf>>
        next: /admin/bookshop/book/
        password: placeholder_password
        username: librarian
    findings:
    - kind: layout
      subject: widths
      fields:
        form: 69 70
        h1: '70'
        header: '100'
        main: '77'
        nav: 100 22
        table: 21 21 70
        text: '100'
    call: type
    args: {selector: textbox "Search", text: last man, press_enter: true}
    result: ok
    facts: {target: textbox "Search"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/admin/bookshop/book/"
      + url "http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man"
      @@
      - link "Add book" href="/admin/bookshop/book/add/"
      + link "Add book" href="/admin/bookshop/book/add/?_changelist_filters=q%3Dlast%2Bman"
      @@
      - textbox "Search"
      + textbox "Search" value="last man"
      @@
      + text "1 result ("
      + link "3 total" href="/admin/bookshop/book/"
      + text ")"
        combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
      @@
      - text "0 of 3 selected"
      + text "0 of 1 selected"
      @@
      - link "Title" href="/admin/bookshop/book/?o=1"
      - link "Author" href="/admin/bookshop/book/?o=2"
      - link "Published" href="/admin/bookshop/book/?o=3"
      + link "Title" href="/admin/bookshop/book/?o=1&q=last+man"
      + link "Author" href="/admin/bookshop/book/?o=2&q=last+man"
      + link "Published" href="/admin/bookshop/book/?o=3&q=last+man"
      @@
      - link "The Last Man" href="/admin/bookshop/book/3/change/"
      + link "The Last Man" href="/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
      @@
      - checkbox "Select this object for an action - Frankenstein"
      - link "Frankenstein" href="/admin/bookshop/book/2/change/"
      - text "Mary Shelley | Jan. 1, 1818"
      - checkbox "Select this object for an action - Emma"
      - link "Emma" href="/admin/bookshop/book/1/change/"
      - text "Jane Austen | Dec. 23, 1815"
      - text "3 books"
      + text "1 book"
    call: click
    args: {selector: link "The Last Man"}
    result: ok
    facts: {target: link "The Last Man"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man"
      - title "Select book to change | Django site admin"
      + url "http://127.0.0.1:<<port1>>/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
      + title "The Last Man | Change book | Django site admin"
      @@
      - text "› Books"
      + text "›"
      + link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
      + text "› The Last Man"
      @@
      - link "Books" href="/admin/bookshop/book/" current
      + link "Books" within="Sidebar" href="/admin/bookshop/book/" current
      @@
      - heading "Select book to change"
      - link "Add book" href="/admin/bookshop/book/add/?_changelist_filters=q%3Dlast%2Bman"
      - img "Search"
      - textbox "Search" value="last man"
      - button "Search"
      - text "1 result ("
      - link "3 total" href="/admin/bookshop/book/"
      - text ")"
      - combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
      - button "Go"
      - text "0 of 1 selected"
      - checkbox "Select all objects on this page for an action"
      - link "Title" href="/admin/bookshop/book/?o=1&q=last+man"
      - link "Author" href="/admin/bookshop/book/?o=2&q=last+man"
      - link "Published" href="/admin/bookshop/book/?o=3&q=last+man"
      - checkbox "Select this object for an action - The Last Man"
      - link "The Last Man" href="/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
      - text "Percy Shelley | Jan. 10, 1826"
      - text "1 book"
      + heading "Change book"
      + heading "The Last Man"
      + link "History" href="/admin/bookshop/book/3/history/?_changelist_filters=q%3Dlast%2Bman"
      + textbox "Title:" value="The Last Man" required
      + combobox "Author:" value="Percy Shelley"
      + link "Change selected author" href="/admin/bookshop/author/3/change/?_to_field=id&_popup=1"
      + link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
      + link "View selected author" href="/admin/bookshop/author/3/change/?_to_field=id"
      + combobox "Binding:" value="Hardback" options=["---------", "Hardback", "Paperback"] required
      + textbox "Published:" value="1826-01-10" required
      + link "Today"
      + text "|"
      + link "Choose a Date"
      + button "Save"
      + button "Save and add another"
      + button "Save and continue editing"
      + link "Delete" href="/admin/bookshop/book/3/delete/?_changelist_filters=q%3Dlast%2Bman"
    findings:
    - kind: layout
      subject: widths
      fields:
        fieldset: '70'
        form: '70'
        h1: '70'
        h2: '70'
        header: '100'
        main: '77'
        nav: 100 22
        table: 21 21
        text: '100'
    call: select_combobox
    args: {selector: 'combobox "Author:"', value: Mary Shelley, search: Shelley}
    result: ok
    facts: {target: 'combobox "Author:"', value: Mary Shelley}
  - page: |-
      @@
      - combobox "Author:" value="Percy Shelley"
      - link "Change selected author" href="/admin/bookshop/author/3/change/?_to_field=id&_popup=1"
      + combobox "Author:" value="Mary Shelley"
      + link "Change selected author" href="/admin/bookshop/author/2/change/?_to_field=id&_popup=1"
      @@
      - link "View selected author" href="/admin/bookshop/author/3/change/?_to_field=id"
      + link "View selected author" href="/admin/bookshop/author/2/change/?_to_field=id"
    call: click
    args: {selector: link "Choose a Date"}
    result: ok
    facts: {target: link "Choose a Date"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - link "Today"
      + link "Today" within="The Last Man"
      @@
        link "Delete" href="/admin/bookshop/book/3/delete/?_changelist_filters=q%3Dlast%2Bman"
      + link "<"
      + link ">"
      + text "January 1826"
      + text "S | M | T | W | T | F | S"
      + link "1"
      + link "2"
      + link "3"
      + link "4"
      + link "5"
      + link "6"
      + link "7"
      + link "8"
      + link "9"
      + link "10"
      + link "11"
      + link "12"
      + link "13"
      + link "14"
      + link "15"
      + link "16"
      + link "17"
      + link "18"
      + link "19"
      + link "20"
      + link "21"
      + link "22"
      + link "23"
      + link "24"
      + link "25"
      + link "26"
      + link "27"
      + link "28"
      + link "29"
      + link "30"
      + link "31"
      + link "Yesterday"
      + text "|"
      + link "Today" within="Yesterday"
      + text "|"
      + link "Tomorrow"
      + link "Cancel"
    call: click
    args: {selector: link "23"}
    result: ok
    facts: {target: link "23"}
  - page: |-
      @@
      - textbox "Published:" value="1826-01-10" required
      - link "Today" within="The Last Man"
      + textbox "Published:" value="1826-01-23" required
      + link "Today"
      @@
      - link "<"
      - link ">"
      - text "January 1826"
      - text "S | M | T | W | T | F | S"
      - link "1"
      - link "2"
      - link "3"
      - link "4"
      - link "5"
      - link "6"
      - link "7"
      - link "8"
      - link "9"
      - link "10"
      - link "11"
      - link "12"
      - link "13"
      - link "14"
      - link "15"
      - link "16"
      - link "17"
      - link "18"
      - link "19"
      - link "20"
      - link "21"
      - link "22"
      - link "23"
      - link "24"
      - link "25"
      - link "26"
      - link "27"
      - link "28"
      - link "29"
      - link "30"
      - link "31"
      - link "Yesterday"
      - text "|"
      - link "Today" within="Yesterday"
      - text "|"
      - link "Tomorrow"
      - link "Cancel"
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
      - title "The Last Man | Change book | Django site admin"
      + url "http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man"
      + title "Select book to change | Django site admin"
      @@
      - text "›"
      - link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
      - text "› The Last Man"
      + text "› Books"
      @@
      - link "Books" within="Sidebar" href="/admin/bookshop/book/" current
      + link "Books" href="/admin/bookshop/book/" current
      @@
      - heading "Change book"
      - heading "The Last Man"
      - link "History" href="/admin/bookshop/book/3/history/?_changelist_filters=q%3Dlast%2Bman"
      - textbox "Title:" value="The Last Man" required
      - combobox "Author:" value="Mary Shelley"
      - link "Change selected author" href="/admin/bookshop/author/2/change/?_to_field=id&_popup=1"
      - link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
      - link "View selected author" href="/admin/bookshop/author/2/change/?_to_field=id"
      - combobox "Binding:" value="Hardback" options=["---------", "Hardback", "Paperback"] required
      - textbox "Published:" value="1826-01-23" required
      - link "Today"
      - text "|"
      - link "Choose a Date"
      - button "Save"
      - button "Save and add another"
      - button "Save and continue editing"
      - link "Delete" href="/admin/bookshop/book/3/delete/?_changelist_filters=q%3Dlast%2Bman"
      + text "The book “"
      + link "The Last Man" within="The book “" href="/admin/bookshop/book/3/change/"
      + text "” was changed successfully."
      + heading "Select book to change"
      + link "Add book" href="/admin/bookshop/book/add/?_changelist_filters=q%3Dlast%2Bman"
      + img "Search"
      + textbox "Search" value="last man"
      + button "Search"
      + text "1 result ("
      + link "3 total" href="/admin/bookshop/book/"
      + text ")"
      + combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
      + button "Go"
      + text "0 of 1 selected"
      + checkbox "Select all objects on this page for an action"
      + link "Title" href="/admin/bookshop/book/?o=1&q=last+man"
      + link "Author" href="/admin/bookshop/book/?o=2&q=last+man"
      + link "Published" href="/admin/bookshop/book/?o=3&q=last+man"
      + checkbox "Select this object for an action - The Last Man"
      + link "The Last Man" within="Select book to change" href="/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
      + text "Mary Shelley | Jan. 23, 1826"
      + text "1 book"
    effects:
    - kind: request
      subject: POST /admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman → 302
      fields:
        _save: Save
        author: '2'
        binding: hard
        csrfmiddlewaretoken: <<csrf>>
        published: '1826-01-23'
        title: The Last Man
    findings:
    - kind: layout
      subject: widths
      fields:
        form: 69 70
        h1: '70'
        header: '100'
        main: '77'
        nav: 100 22
        table: 21 21 70
        text: '100'
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
    literals: [7182f5aa]
    languages: [en]
  turns:
  - turn: 1
    usage: {input_tokens: 1432, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1508, output_tokens: 34}
    probes:
      fingerprint: [same, new]
      identity: [same, same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: username, form: /admin/login/}
    - step: 2
      targets:
        selector: {name: password, form: /admin/login/}
    - step: 3
      targets:
        selector: {form: /admin/login/}
      effects: {url_moved: true}
    - {step: 4, invalid_fields: 1}
  - turn: 3
    usage: {input_tokens: 2118, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: q}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 4
    usage: {input_tokens: 2162, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 5
    usage: {input_tokens: 2248, output_tokens: 30}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {form: /admin/bookshop/book/3/change/}
    - step: 2
      targets:
        selector: {form: /admin/bookshop/book/3/change/}
  - turn: 6
    usage: {input_tokens: 2722, output_tokens: 16}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {name: _save, form: /admin/bookshop/book/3/change/}
      effects: {url_moved: true}
  - turn: 7
    usage: {input_tokens: 2826, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 7
