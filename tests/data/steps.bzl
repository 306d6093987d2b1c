"""Rules for generated test workspaces."""

def _step(context):
    output = context.actions.declare_file(context.label.name + ".out")
    context.actions.run(
        executable = context.attr.command[0],
        arguments = context.attr.command[1:] + [output.path],
        inputs = context.files.after,
        outputs = [output],
        progress_message = "Making " + context.label.name,
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([output]))]

# Runs `command` with the output file as its last argument.
step = rule(_step, attrs = {"after": attr.label_list(), "command": attr.string_list()})

def _trivia(context):
    outputs = [context.actions.declare_file("%s/%d.txt" % (context.label.name, i)) for i in range(context.attr.count)]
    for output in outputs:
        context.actions.write(output, output.basename)
    return [DefaultInfo(files = depset(outputs))]

# Actions that start no process, like most of TensorFlow's.
trivia = rule(_trivia, attrs = {"count": attr.int()})
