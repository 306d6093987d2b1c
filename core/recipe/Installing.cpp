#include "core/recipe/Installing.h"

#include "core/base/Lists.h"
#include "core/base/Tr.h"

namespace tfw {

QString defaultEnvironmentFolder(const Setup& setup)
{
    const QString stem = setup.platform().home + "/.venvs/" + setup.checkout.project.id + '-'
                         + minorOf(setup.checkout.version).toString();
    QString folder = stem;
    for (int number = 2; findBy(setup.machine.pythons, &Python::path, folder + "/bin/python"); ++number)
        folder = stem + '-' + QString::number(number);
    return folder;
}

QString installCommand(const Python& python, const Setup& setup, const QStringList& pipArguments)
{
    const QStringList install = QStringList{"-m", "pip", "install"} + pipArguments;
    if (python.kind != PythonKind::System)
        return Command{python.path, install}.toText();
    const QString venv = defaultEnvironmentFolder(setup);
    return Command{python.path, {"-m", "venv", venv}}.toText() + " && "
           + Command{venv + "/bin/python", install}.toText();
}

Remedies installing(const Python& python, const Setup& setup, const QStringList& pipArguments)
{
    return rightEnvironment(setup) << RunByHand{installCommand(python, setup, pipArguments)};
}

QString installAdvice(const Python& python, const QString& ordinarily)
{
    return python.kind == PythonKind::System ? Tr::tr("Make a venv, install them there and choose it:") : ordinarily;
}

Command cryptHeaderLink(const QString& python)
{
    return {python,
            {"-c", "import os, sysconfig; link = sysconfig.get_path('include') + '/crypt.h'; "
                   "os.path.lexists(link) or os.symlink('../crypt.h', link)"}};
}

} // namespace tfw
