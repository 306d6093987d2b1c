#include "core/base/Redaction.h"

#include "core/base/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace tfw {

QString withoutSecrets(QString text)
{
    static const QRegularExpression secret(
        R"(proxy["']?[=:] *["']?(?:\w+://)?+\K\S+(?=@))"
        R"(|://\K[^/\s:@]*:(?!\d+/)[^\s,]*(?=@)|://\K[^/\s]+:[^/\s]*(?=@)|https?://\K[^/\s]+(?=@))"
        R"(|\b(?:Bearer|Basic) +\K[\w.~+/=-]{6,})"
        R"(|(?:token|secret|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|signature|[?&]sig|[?&]key))"
        R"((?:[_-]\w+)?["']?(?:=|: +)["']?\K[^\s"'&,;]+)"
        R"(|--(?:remote\w*|bes)_header[= ]['"]?[\w-]+=(?!Bearer |Basic )\K[^\s'"]+)"
        R"(|\b(?:gh[pousr]_|github_pat_|glpat-|hf_|xox[abp]-|sk-|pypi-|AKIA|ASIA|AIza|ya29\.)[\w-]{16,})"
        R"(|\beyJ[\w-]{8,}\.[\w-]+\.[\w-]+)"
        R"(|-----BEGIN [A-Z ]*PRIVATE KEY-----\K[^-]+)",
        QRegularExpression::CaseInsensitiveOption);
    return text.replace(secret, "<secret>");
}

QString anonymised(QString text)
{
    static const QString home = R"((?:/home/|/Users/|[A-Za-z]:\\Users\\))";
    QStringList names = captureAll(text, "(?:" + home + R"(|_bazel_)([\w.-]+))")
                        << qEnvironmentVariable("USER") << QSysInfo::machineHostName();
    names.removeDuplicates();

    text = withoutSecrets(text);
    if (QDir::homePath().size() > 1)
        text.replace(QRegularExpression(QRegularExpression::escape(QDir::homePath()) + R"((?![\w.-]))"), "~");
    text.replace(QRegularExpression(home + R"([^/\\\s'"]+)"), "~");
    text.replace(QRegularExpression(R"(_bazel_[\w.-]+(?=/))"), "_bazel_<user>");
    text.replace(QRegularExpression(R"([\w.+-]+@[\w-]+(\.[\w-]+)*\.[a-z]{2,}\b)"), "<address>");
    for (const QString& name : std::as_const(names)) {
        if (name.size() > 2 && !QStringList{"root", "user", "build", "bazel", "tensorflow"}.contains(name))
            text.replace(QRegularExpression("(?<![A-Za-z0-9])" + QRegularExpression::escape(name) + "(?![A-Za-z0-9])"),
                         "<user>");
    }
    return text;
}

} // namespace tfw
