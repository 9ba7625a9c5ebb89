seedcore::grid_exports!(crate::Hashi, crate::EDITIONS);
