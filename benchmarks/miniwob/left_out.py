"""The task types that have no scripted policy, by reason."""

LEFT_OUT = {
    "The answer is a colour, shape or position, which a script cannot read from a screenshot": """
        click-color click-shades click-shape count-shape count-sides daily-calendar drag-shapes
        drag-shapes-2 grid-coordinate identify-shape number-checkboxes tic-tac-toe
        use-colorwheel-2 visual-addition
    """,
    "It needs the pointer at coordinates or along a path, and the tools aim only at elements": """
        bisect-angle circle-center drag-circle drag-cube drag-single-shape draw-circle draw-line
        find-midpoint highlight-text highlight-text-2 hot-cold resize-textarea right-angle
    """,
    "It is played against the clock, which a turn-by-turn agent does not follow": """
        button-delay chase-circle hover-shape moving-items simon-says stock-market
    """,
    "It tests the understanding of free language, on a page that another type covers": """
        click-checkboxes-soft email-inbox-forward-nl email-inbox-forward-nl-turk
        email-inbox-nl-turk
    """,
}
