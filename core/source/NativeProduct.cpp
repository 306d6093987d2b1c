#include "core/source/NativeProduct.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"

namespace tfw {

QList<NativeProduct> nativeProductsOf(const Traits& traits, const QString& folder)
{
    static const QJsonArray table = jsonTable("native-products");
    QList<NativeProduct> products;
    for (const QJsonValue row : table) {
        if (!traits.has(traitNamed(row["for"].toString()))
            || findBy(products, &NativeProduct::product, row["product"].toString())
            || !textOf(folder + '/' + row["if"].toString()).contains(row["contains"].toString()))
            continue;
        products.append({.product = row["product"].toString(),
                         .targets = stringsOf(row["targets"]),
                         .main = row["main"].toString(),
                         .companions = stringsOf(row["companions"]),
                         .archive = row["archive"].toString(),
                         .headers = stringsOf(row["headers"]),
                         .tree = row["tree"].toString(),
                         .links = stringsOf(row["links"]),
                         .proof = row["proof"].toString(),
                         .model = row["model"].toString(),
                         .arguments = stringsOf(row["arguments"]),
                         .isAlsoAlone = row["also_alone"].toBool()});
    }
    return products;
}

} // namespace tfw
